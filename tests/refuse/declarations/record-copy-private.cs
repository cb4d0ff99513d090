record R { R(R other) { } }

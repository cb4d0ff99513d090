record R(R other);

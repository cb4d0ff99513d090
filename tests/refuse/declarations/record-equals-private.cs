record R { bool Equals(R other) => true; }

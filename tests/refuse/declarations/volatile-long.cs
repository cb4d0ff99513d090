class A { volatile long x; }

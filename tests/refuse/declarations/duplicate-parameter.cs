class A { void M(int a, int a) { } }

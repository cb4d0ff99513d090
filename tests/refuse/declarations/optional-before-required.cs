class A { void M(int a = 1, int b) { } }

class A { void M(int a) { } int M(int b) => 0; }

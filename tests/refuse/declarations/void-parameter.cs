class A { void M(void x) { } }

class A { void x; }

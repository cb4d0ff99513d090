class A { System x; }

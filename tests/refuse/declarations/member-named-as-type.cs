class A { int A; }

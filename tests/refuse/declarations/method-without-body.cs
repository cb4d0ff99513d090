class A { void M(); }

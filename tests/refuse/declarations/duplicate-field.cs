class A { int x; string x; }

class A { virtual int x; }

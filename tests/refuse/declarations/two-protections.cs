class A { public private int x; }

class A(int x) { public A() { } }

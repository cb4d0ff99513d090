class A { public ~A() { } }

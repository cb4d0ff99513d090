class A { static A() { } static A() { } }

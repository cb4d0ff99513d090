class A { public static A() { } }

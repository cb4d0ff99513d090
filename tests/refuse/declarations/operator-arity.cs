class A { public static A operator *(A a) => a; }

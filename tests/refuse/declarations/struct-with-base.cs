class A { }
struct S : A { }

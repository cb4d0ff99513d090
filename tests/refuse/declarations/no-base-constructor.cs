class A { public A(int x) { } }
class B : A { }

class A { protected int x; }
class B : A { int M(A a) => a.x; }

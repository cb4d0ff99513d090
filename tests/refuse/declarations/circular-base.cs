class A : B { }
class B : C { }
class C : A { }

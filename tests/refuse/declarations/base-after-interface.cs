class A { } interface I { }
class C : I, A { }

class A { protected A() { } }
class B : A { object M() => new A(); }

class A { A() { } }
class B : A { }

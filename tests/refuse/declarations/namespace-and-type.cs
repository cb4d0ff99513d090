namespace A { }
class A { }

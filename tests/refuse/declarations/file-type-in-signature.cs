file class F { }
class A { F M() => null; }

interface I { }
class A : I, I { }

file class F { }
class A : F { }

interface I { }
class A : I { void I.M() { } }

interface I { void M(); }
class A : I { void M() { } }

interface I { int M(); }
class A : I { public void M() { } }

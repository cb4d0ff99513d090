interface I { void M(); }
class A : I { public void I.M() { } }

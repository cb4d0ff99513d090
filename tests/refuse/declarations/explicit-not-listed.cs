interface I { void M(); }
class A { void I.M() { } }

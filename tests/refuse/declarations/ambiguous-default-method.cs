interface I { void M(); } interface J : I { void I.M() { } } interface K : I { void I.M() { } }
class A : J, K { }

interface I { void M() { } }
ref struct S : I { }

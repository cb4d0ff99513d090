class A { void M(params int a) { } }

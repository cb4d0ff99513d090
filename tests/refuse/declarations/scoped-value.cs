class A { void M(scoped int x) { } }

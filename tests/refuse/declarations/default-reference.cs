class A { void M(object x = 1) { } }

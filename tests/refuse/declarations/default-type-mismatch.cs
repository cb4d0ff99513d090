class A { void M(int x = "s") { } }

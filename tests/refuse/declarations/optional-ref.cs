class A { void M(ref int a = 1) { } }

class A { void M(ref int a) { } void M(out int a) { a = 0; } }

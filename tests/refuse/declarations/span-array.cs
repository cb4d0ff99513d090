class A { void M(Span<int>[] a) { } }

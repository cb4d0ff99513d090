class A { void M(List<Span<int>> a) { } }

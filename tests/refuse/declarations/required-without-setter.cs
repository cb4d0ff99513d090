class A { public required int X { get; } }

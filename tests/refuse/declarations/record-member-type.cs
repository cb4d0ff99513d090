record R(int X) { public string X { get; } }

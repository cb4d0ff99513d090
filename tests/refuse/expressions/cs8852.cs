var n = new C(); n.X = 1; class C { public int X { get; init; } }

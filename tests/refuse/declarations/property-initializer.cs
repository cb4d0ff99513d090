class A { int P { get => 1; } = 2; }

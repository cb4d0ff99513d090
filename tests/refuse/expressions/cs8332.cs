struct S { public int X; void M(in S s) { s.X = 1; } static void Main() { } }

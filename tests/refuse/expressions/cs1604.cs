struct S { public int X; readonly void M() { X = 1; } static void Main() { } }

readonly struct S { int X { get; set; } }

readonly struct S { int x; }

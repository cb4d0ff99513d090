struct S { int x; readonly void M() { x = 1; } }

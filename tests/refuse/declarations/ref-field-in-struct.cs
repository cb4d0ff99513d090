struct S { ref int x; }

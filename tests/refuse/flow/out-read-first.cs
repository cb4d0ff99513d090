void F(out int x) { int y = x; x = 1; }

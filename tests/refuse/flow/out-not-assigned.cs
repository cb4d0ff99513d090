void F(out int x) { }

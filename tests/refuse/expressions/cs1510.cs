F(ref 1); void F(ref int x) { }

int i = 0; F(i); void F(ref int x) { }

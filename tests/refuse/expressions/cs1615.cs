int i = 0; F(ref i); void F(int x) { }

F(out "a".Length); void F(out int x) => x = 0;

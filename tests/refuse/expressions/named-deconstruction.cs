(a: int x, b: int y) = (1, 2);

Func<int, int, int> a = (x, x) => 1;

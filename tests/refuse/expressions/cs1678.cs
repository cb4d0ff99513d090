Func<int, int> a = (long x) => 1;

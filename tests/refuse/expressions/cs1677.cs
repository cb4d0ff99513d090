Func<int, int> a = (ref int x) => 1;

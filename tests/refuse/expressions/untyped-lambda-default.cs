Func<int, int> same = (x = 1) => x;

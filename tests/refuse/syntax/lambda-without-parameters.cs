Func<int> one = => 1;

Func<int,int,int> f = (int a, b) => a;

Func<int> Get(int n) { return () => n; }

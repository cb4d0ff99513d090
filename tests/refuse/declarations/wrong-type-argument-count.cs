class A { Dictionary<int> x; }

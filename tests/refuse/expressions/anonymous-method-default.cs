Action<int> act = delegate (int x = 1) { };

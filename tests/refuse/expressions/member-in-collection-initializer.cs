var list = new List<int> { 1, Capacity = 1 };

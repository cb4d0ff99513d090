var l = new List<int> { "a" };

List<int> a = { 1 };

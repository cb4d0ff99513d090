var list = new List<int>();
list.Sort((a, b) => a > b);

var b = (a: 1, b: 2) is (b: 1, Item2: 2);

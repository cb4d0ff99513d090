var t = (a: 1, a: 2);

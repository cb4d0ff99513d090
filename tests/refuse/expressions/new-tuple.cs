var pair = new (int, int)(1, 2);

if (true) int x = 1;

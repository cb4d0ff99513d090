int x = 1; var y = x is > 5 and < 3;

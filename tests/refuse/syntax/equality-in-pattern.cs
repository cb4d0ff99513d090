var y = 1 is != 1;

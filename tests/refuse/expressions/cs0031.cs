byte x = 256;

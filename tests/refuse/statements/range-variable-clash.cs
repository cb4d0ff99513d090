int x = 1; var q = from x in new int[0] select x;

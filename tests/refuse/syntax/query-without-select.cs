var q = from x in new int[0] where x > 0;

var q = from x in 5 select x;

decimal d = decimal.MaxValue + 1;

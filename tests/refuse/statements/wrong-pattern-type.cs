string x = ""; var y = x is int n;

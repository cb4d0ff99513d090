object x = 1; var y = x is int a or long;

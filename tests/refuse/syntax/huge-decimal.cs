var c = 1e29m;

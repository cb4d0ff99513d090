int a = [1];

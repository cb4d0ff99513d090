scoped int count = 1;

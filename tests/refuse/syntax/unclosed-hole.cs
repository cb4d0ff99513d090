int x = 1; var s = $"{x";

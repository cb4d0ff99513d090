int x = 1; var s = $"{x > 0 ? 1 : 2}";

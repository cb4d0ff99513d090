int.TryParse("1", out var x, x);

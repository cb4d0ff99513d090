var n = nameof(1);

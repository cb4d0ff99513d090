int a, b;
foreach ((a, b) in new[] { (1, 2) }) { }

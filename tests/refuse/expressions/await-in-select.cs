var all = from x in new[] { 1 } select await Task.FromResult(x);

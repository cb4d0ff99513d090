foreach (string x in new[] { 1 }) { }

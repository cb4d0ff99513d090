var x = new[] { 1, "a" };

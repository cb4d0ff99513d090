foreach (var x : new int[0]) { }

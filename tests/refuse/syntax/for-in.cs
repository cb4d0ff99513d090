for (var x in new[] { 1 }) { }

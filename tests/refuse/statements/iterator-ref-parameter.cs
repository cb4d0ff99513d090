IEnumerable<int> F(ref int x) { yield return 1; }

class A { IEnumerable<int> M(ref int x) { yield return 1; } }

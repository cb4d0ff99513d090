class A { ref IEnumerable<int> M() { yield return 1; } }

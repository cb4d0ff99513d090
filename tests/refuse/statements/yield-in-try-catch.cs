IEnumerable<int> F() { try { yield return 1; } catch { } }

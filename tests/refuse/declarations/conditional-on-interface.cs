interface I { [System.Diagnostics.Conditional("X")] void M(); }

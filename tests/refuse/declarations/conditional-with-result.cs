class A { [System.Diagnostics.Conditional("X")] int M() => 0; }

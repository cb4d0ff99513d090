class A { int M() { yield return 1; } }

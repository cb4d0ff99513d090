class A { async int M() { await Task.Yield(); return 0; } }

class A { async Task M(ref int x) { await Task.Yield(); } }

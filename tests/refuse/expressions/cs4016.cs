async Task<int> F() { return Task.FromResult(1); }

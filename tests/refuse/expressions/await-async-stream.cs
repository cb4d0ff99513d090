await Items();
async IAsyncEnumerable<int> Items() { yield break; }

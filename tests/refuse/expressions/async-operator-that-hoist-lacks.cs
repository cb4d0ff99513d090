Items().Shuffle();
async IAsyncEnumerable<int> Items() { yield break; }

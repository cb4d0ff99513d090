Dictionary<int,int> d = null; d?.TryGetValue(1, out var v);
Console.WriteLine(v);

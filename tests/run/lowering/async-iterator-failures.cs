class Program
{
    static async IAsyncEnumerable<T> Items<T>(T item, int failAt)
    {
        try
        {
            for (int i = 0; i < 3; i++)
            {
                try { await Task.Yield(); if (i == failAt) throw new Exception("at" + i); }
                catch when (failAt == 0) { await Task.Yield(); yield break; }
                yield return item;
            }
        }
        finally { await Task.Yield(); Console.Write("finally "); if (failAt == 9) throw new Exception("cleanup"); }
    }
    static async Task Main()
    {
        foreach (int failAt in new[] { 0, 1, 5, 9 })
            try { await foreach (var s in Items("s", failAt).ConfigureAwait(false)) { Console.Write(s + " "); if (failAt == 9) break; } Console.WriteLine("end"); }
            catch (Exception e) { Console.WriteLine(e.Message); }
        var twice = Items(1, 5);
        await foreach (int a in twice) await foreach (int b in twice) Console.Write(a + b);
        int outer = 4;
        async IAsyncEnumerable<Func<int>> Local() { await foreach (int n in twice) yield return () => n + outer++; }
        await foreach (var f in Local()) Console.Write(f());
        Console.WriteLine();
    }
}

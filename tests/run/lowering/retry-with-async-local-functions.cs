class Program
{
    static async Task<T> Retry<T>(Func<int, Task<T>> action, int limit, Action<Exception, int> failed = null)
    {
        List<Exception> errors = null;
        for (var attempt = 1; ; attempt++)
        {
            try { return await Once(); }
            catch (Exception e) when (attempt < limit) { (errors ??= []).Add(e); failed?.Invoke(e, attempt); await Task.Yield(); }
            async Task<T> Once() { using var scope = new StringWriter(); return await action(attempt); }
        }
    }
    static async Task Main()
    {
        var log = new List<string>();
        Console.WriteLine(await Retry(async n => { await Task.Yield(); return n < 3 ? throw new TimeoutException("t" + n) : n * 10; }, 5, (e, n) => log.Add($"{e.Message}@{n}")));
        try { await Retry<string>(n => throw new InvalidOperationException("always" + n), 2); } catch (InvalidOperationException e) { log.Add(e.Message); }
        var squares = await Task.WhenAll(Enumerable.Range(1, 3).Select(async i => { await Task.Yield(); return await Retry(n => Task.FromResult(i * i + n), 1); }));
        Console.WriteLine(string.Join(" ", log) + " " + string.Join(" ", squares));
    }
}

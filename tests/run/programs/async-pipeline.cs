// Inference from async lambdas, and async streams with cancellation.
using System.Runtime.CompilerServices;
var results = await Task.WhenAll(Enumerable.Range(1, 4).Select(async n => { await Task.Delay(5 - n); return n * n; }));
Console.WriteLine(string.Join(",", results));
using var source = new CancellationTokenSource();
try
{
    await foreach (var n in Numbers().Map(async x => await Task.FromResult(x + 0.5)).WithCancellation(source.Token).ConfigureAwait(false))
    {
        Console.Write(n + " ");
        if (n > 2) source.Cancel();
    }
}
catch (OperationCanceledException) when (source.IsCancellationRequested) { Console.WriteLine("cancelled"); }
int attempts = 0;
Console.WriteLine(await Retry(() => ++attempts < 3 ? Task.FromException<string>(new TimeoutException()) : Task.FromResult("ok"), times: 5) + attempts);
Console.WriteLine(await Task.Run(() => 20).ContinueWith(t => t.Result + 1).ContinueWith(async t => await t * 2).Unwrap());
static async IAsyncEnumerable<int> Numbers([EnumeratorCancellation] CancellationToken token = default)
{
    for (int i = 0; ; i++) { await Task.Yield(); token.ThrowIfCancellationRequested(); yield return i; }
}
static async Task<T> Retry<T>(Func<Task<T>> action, int times = 3)
{
    while (true)
        try { return await action(); }
        catch (TimeoutException) when (--times > 0) { await Task.Delay(TimeSpan.FromMilliseconds(1)); }
}
static class Streams
{
    public static async IAsyncEnumerable<R> Map<T, R>(this IAsyncEnumerable<T> items, Func<T, ValueTask<R>> f, [EnumeratorCancellation] CancellationToken token = default)
    {
        await foreach (var item in items.WithCancellation(token)) yield return await f(item);
    }
}

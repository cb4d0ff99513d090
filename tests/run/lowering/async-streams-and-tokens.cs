using System.Runtime.CompilerServices;
class Resource(string name) : IAsyncDisposable { public async ValueTask DisposeAsync() { await Task.Yield(); Console.Write($"~{name} "); } }
class Program
{
    static async IAsyncEnumerable<int> Count(int limit, [EnumeratorCancellation] CancellationToken token = default)
    {
        await using var resource = new Resource("r");
        Func<int, int> scale = n => n * limit;
        for (int i = 0; i < limit; i++)
        {
            token.ThrowIfCancellationRequested();
            try { yield return scale(i); } finally { Console.Write("f "); }
            await Task.Yield();
        }
    }
    static async IAsyncEnumerator<string> Words() { yield return "a"; await Task.Yield(); yield return "b"; yield break; }
    static async Task Main()
    {
        await foreach (int n in Count(3)) Console.Write(n + " ");
        await foreach (int n in Count(5)) if (n > 4) break;
        Console.WriteLine();
        var mine = new CancellationTokenSource();
        var other = new CancellationTokenSource();
        try { await foreach (int n in Count(9, other.Token).WithCancellation(mine.Token)) if (n > 0) mine.Cancel(); }
        catch (OperationCanceledException) { Console.WriteLine("cancelled"); }
        var words = Words();
        while (await words.MoveNextAsync()) Console.Write(words.Current);
        await words.DisposeAsync();
        await Count(1).GetAsyncEnumerator().DisposeAsync();
        Console.WriteLine();
    }
}

// A finally that awaits parts a body's locals from its parameters.
class Resource : IAsyncDisposable { public ValueTask DisposeAsync() => default; }
class Program
{
    static int Call(Func<int> f) => f();
    static async Task<int> Returns(int a) { int b = 1; Call(() => a); try { return Call(() => b); } finally { await Task.Yield(); } }
    static async Task<int> Falls(int a) { int b = 1; Call(() => a); try { Call(() => b); } finally { await Task.Yield(); } return 1; }
    static async Task Void(int a) { int b = 1; Call(() => a); try { Call(() => b); } finally { await Task.Yield(); } }
    static async Task Using(int a) { int b = 1; Call(() => a); await using var r = new Resource(); Call(() => b); }
    static async Task Catch(int a) { int b = 1; Call(() => a); try { Call(() => b); } catch { await Task.Yield(); } }
    static async IAsyncEnumerable<int> Stream(int a) { int b = 1; Call(() => a); yield return Call(() => b); await Task.Yield(); }
    static async Task Each(int a) { int b = 1; Call(() => a); await foreach (int x in Stream(a)) Call(() => b); }
    static async Task Inner(int a) { int b = 1; Call(() => a + b); Func<int, Task> f = async c => { int d = 1; Call(() => c); try { Call(() => d); } finally { await Task.Yield(); } }; await f(Call(() => b)); }
    static async Task Main()
    {
        Console.WriteLine(await Returns(1) + await Falls(1));
        await Void(1); await Using(1); await Catch(1); await Each(1); await Inner(1);
    }
}

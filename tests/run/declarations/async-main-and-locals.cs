class Program
{
    static async Task<int> Main(string[] args)
    {
        await using var r = new Res();
        await foreach (var x in new Seq<string>("a").Go()) Console.WriteLine(x);
        return 0;
    }
    struct Res : IAsyncDisposable { async ValueTask IAsyncDisposable.DisposeAsync() { await Task.Yield(); Console.WriteLine("end"); } }
    readonly struct Seq<T>(T v) { public async IAsyncEnumerable<T> Go() { await Task.Delay(1); yield return v; } }
}

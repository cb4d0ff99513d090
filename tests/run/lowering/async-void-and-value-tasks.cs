class Program
{
    static async ValueTask<int> Cached(int n) => n < 2 ? n : await Cached(n - 1) + await Cached(n - 2);
    static async ValueTask Fail() { await default(ValueTask); throw new InvalidOperationException("late"); }
    static async Task<T> First<T>(params Task<T>[] tasks) => await await Task.WhenAny(tasks).ConfigureAwait(false);
    static async Task Cancel() { await Task.CompletedTask; throw new OperationCanceledException(); }
    static async Task<int> NoAwait(int x) { if (x < 0) throw new ArgumentException("negative"); return x; }
    static async Task Forever(Task stop) { while (true) { await stop; return; } }
    static async Task<int> Main()
    {
        Console.WriteLine(await Cached(10) + " " + await First(Task.FromResult("a")) + Cancel().Status + NoAwait(-1).Status + NoAwait(1).Result);
        try { await Fail(); } catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
        var done = new TaskCompletionSource<int>();
        Action fire = async () => { await Task.Yield(); done.SetResult(4); };
        Func<Task> anonymous = async delegate { await Forever(done.Task); };
        fire();
        await anonymous();
        return 0;
    }
}

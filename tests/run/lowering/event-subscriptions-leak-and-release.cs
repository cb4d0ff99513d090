class Ticker { public event EventHandler<int> Tick; public int Count => Tick?.GetInvocationList().Length ?? 0; public void Raise(int n) => Tick?.Invoke(this, n); }
class Widget
{
    readonly string name;
    public Action Detach { get; }
    public Widget(Ticker ticker, string name, int every = 1)
    {
        this.name = name;
        void Handle(object sender, int n) { if (n % every == 0) Draw(n); }
        ticker.Tick += Handle;
        Detach = () => ticker.Tick -= Handle;
    }
    protected virtual void Draw(int n) => Console.Write($"{name}{n} ");
}
class Program
{
    static Task<int> Next(Ticker ticker, Predicate<int> wanted)
    {
        var source = new TaskCompletionSource<int>();
        EventHandler<int> handler = null;
        ticker.Tick += handler = (_, n) => { if (!wanted(n)) return; ticker.Tick -= handler; source.SetResult(n); };
        return source.Task;
    }
    static void Main()
    {
        var ticker = new Ticker();
        Widget a = new(ticker, "a"), b = new(ticker, "b", every: 2);
        async void Watch() { for (int seen = 0; seen < 3;) { seen = await Next(ticker, n => n > seen + 1); Console.Write($"[{seen}] "); a.Detach(); } }
        Watch();
        for (int n = 1; n <= 5; n++) { ticker.Raise(n); Console.WriteLine(ticker.Count); }
    }
}

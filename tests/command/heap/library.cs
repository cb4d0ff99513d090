// The library lets go of a delegate when .NET does, and its inner objects stay out of paths.
class Program
{
    static readonly List<object> Kept = new();

    static Func<int> Finished(int value) => () => value;
    static Action Done(int value) => () => value++;

    static async Task Loop()
    {
        var buffer = new byte[1000];
        Func<int> size = () => buffer.Length;
        while (size() > 0) await Task.Delay(100_000);
    }

    static void Fill()
    {
        Task task = Task.Run(Finished(1));
        task.Wait();
        var lazy = new Lazy<int>(Finished(2));
        var source = new CancellationTokenSource();
        source.Token.Register(Done(lazy.Value)).Dispose();
        var queue = new Queue<Action>([Done(3)]);
        queue.Dequeue();
        new Timer(_ => queue.Clear(), null, 100_000, 100_000).Dispose();
        Kept.AddRange([task, lazy, source, queue, new WeakReference(Done(4))]);
        _ = Loop();
    }

    static void Main() => Fill();
}

class Channel<T>
{
    readonly Queue<T> items = new();
    TaskCompletionSource<bool> signal;
    bool closed;
    public void Write(T item) { items.Enqueue(item); Wake(); }
    public void Close() { closed = true; Wake(); }
    void Wake() { (var s, signal) = (signal, null); s?.SetResult(true); }
    public async IAsyncEnumerable<T> ReadAll()
    {
        do while (items.TryDequeue(out var item)) yield return item;
        while (!closed && await (signal = new()).Task);
    }
}
static class Streams
{
    public static async IAsyncEnumerable<List<T>> Batches<T>(this IAsyncEnumerable<T> source, Func<List<T>, bool> full)
    {
        List<T> batch = [];
        await foreach (var item in source) { batch.Add(item); if (full(batch)) { yield return batch; batch = []; } }
        if (batch is not []) yield return batch;
    }
}
class Program
{
    static void Main()
    {
        var channel = new Channel<int>();
        int limit = 5;
        var reader = new Func<Task>(async () => { await foreach (var batch in channel.ReadAll().Batches(b => b.Sum() >= limit)) Console.WriteLine(string.Join("+", batch) + " of " + limit++); })();
        for (int i = 1; i <= 7; i++) channel.Write(i % 5);
        channel.Close();
        Console.WriteLine(reader.Status);
    }
}

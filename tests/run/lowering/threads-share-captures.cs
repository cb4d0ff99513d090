class Program
{
    static void Main()
    {
        int total = 0;
        object gate = new();
        var results = new int[4];
        var threads = new List<Thread>();
        for (int i = 0; i < results.Length; i++)
        {
            int index = i;
            threads.Add(new Thread(() => { for (int k = 0; k < 100; k++) lock (gate) { total++; results[index] += index; } }));
        }
        threads.ForEach(t => t.Start());
        threads.ForEach(t => t.Join());
        long sum = 0;
        Parallel.For(0, 10, i => Interlocked.Add(ref sum, i * total));
        using var done = new ManualResetEventSlim();
        ThreadPool.QueueUserWorkItem(state => { total += (int)state; done.Set(); }, 5);
        done.Wait();
        Console.WriteLine($"{total} {sum} {string.Join(",", results)} {Task.Run(() => total).ContinueWith(t => t.Result + results[3]).Result}");
    }
}

// Channels, and the other ways to take results as they arrive.
using System.Threading.Channels;

foreach (int capacity in new[] { 0, 2, 100 })
{
    var channel = Channel.CreateBounded<int>(capacity);
    Task producer = Task.Run(async () =>
    {
        for (int i = 0; i < 6; i++)
            await channel.Writer.WriteAsync(i);
        channel.Writer.Complete();
    });
    Console.WriteLine(await channel.Reader.ReadAsync() + " " + string.Concat(await channel.Reader.ReadAllAsync().ToListAsync()));
    await Task.WhenAll(producer, channel.Reader.Completion);
    await Fails(async () => await channel.Reader.ReadAsync());
}

foreach (var mode in Enum.GetValues<BoundedChannelFullMode>())
{
    var channel = Channel.CreateBounded<int>(new BoundedChannelOptions(2) { FullMode = mode }, item => Console.Write($"-{item} "));
    Console.Write(Enumerable.Range(1, 4).Count(channel.Writer.TryWrite) + " ");
    channel.Writer.Complete();
    Console.WriteLine(string.Concat(channel.Reader.ReadAllAsync().ToBlockingEnumerable()));
}

var broken = Channel.CreateUnbounded<string>();
await Fails(async () => await broken.Reader.ReadAsync(new CancellationTokenSource(1).Token));
await broken.Writer.WriteAsync("kept");
broken.Writer.Complete(new TimeoutException());
Console.WriteLine(await broken.Reader.ReadAsync());
await Fails(async () => await broken.Reader.WaitToReadAsync());
await Fails(async () => await broken.Writer.WriteAsync("late"));
await Fails(() => broken.Reader.Completion);

var sources = new TaskCompletionSource<int>[] { new(), new(), new() };
var each = Task.WhenEach(sources.Select(source => source.Task));
Array.ForEach([2, 0, 1], i => sources[i].SetFromTask(Task.FromResult(i)));
Console.WriteLine(string.Concat(await each.Select(task => task.Result).ToArrayAsync()));

var numbers = AsyncEnumerable.Range(1, 10).Where(x => x % 2 == 0).Select((x, i) => x * i).Skip(1).Take(3);
Console.WriteLine($"{await numbers.SumAsync()} {await numbers.CountAsync()} {await numbers.FirstAsync(x => x > 4)} {await numbers.AnyAsync(x => x < 0)}");

int total = 0, running = 0, most = 0;
await Parallel.ForEachAsync(Enumerable.Range(1, 8), new ParallelOptions { MaxDegreeOfParallelism = 2 }, async (item, token) =>
{
    most = Math.Max(most, Interlocked.Increment(ref running));
    await Task.Delay(1, token);
    Interlocked.Add(ref total, item);
    Interlocked.Decrement(ref running);
});
Console.WriteLine($"{total} {most <= 2}");
await Fails(() => Parallel.ForAsync(0, 5, (i, _) => i == 3 ? throw new FormatException("three") : default));

static async Task Fails(Func<Task> action)
{
    try { await action(); }
    catch (Exception error) { Console.WriteLine($"{error.GetType().Name}: {error.Message} {error.InnerException?.GetType().Name}"); }
}

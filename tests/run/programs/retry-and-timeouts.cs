// Completion sources, timeouts, semaphores and aggregate exceptions.
var log = new List<string>();
var signal = new TaskCompletionSource<string>(TaskCreationOptions.RunContinuationsAsynchronously);
using var gate = new SemaphoreSlim(2);
int running = 0, most = 0;
async Task<int> Job(int id)
{
    await gate.WaitAsync();
    try { most = Math.Max(most, ++running); await signal.Task; return id == 3 ? throw new InvalidOperationException($"job {id}") : id; }
    finally { lock (log) running--; gate.Release(); }
}
var jobs = Enumerable.Range(1, 4).Select(Job).ToArray();
log.Add(await Task.WhenAny(signal.Task, Task.Delay(10)) == signal.Task ? "signalled" : "timed out");
signal.SetResult("go");
try { Task.WaitAll(jobs); }
catch (AggregateException all) { all.Flatten().Handle(e => { log.Add(e.Message); return true; }); }
log.AddRange(jobs.Select(j => j.IsCompletedSuccessfully ? $"{j.Result}" : j.Status.ToString()));
await using (var resource = new Resource(log)) log.Add("inside");
try { await Task.Delay(Timeout.Infinite).WaitAsync(TimeSpan.FromMilliseconds(5)); } catch (TimeoutException e) { log.Add(e.GetType().Name); }
Console.WriteLine($"{most <= 2}: {string.Join(", ", log)}");
class Resource(ICollection<string> log) : IAsyncDisposable { public async ValueTask DisposeAsync() { await Task.Yield(); log.Add("disposed"); } }

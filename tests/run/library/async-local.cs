// Where an AsyncLocal's value flows, and where a change to it stays.
var name = new AsyncLocal<string>();
void Show(string place) => Console.WriteLine($"{place}: {name.Value ?? "none"}");

async Task Inner()
{
    Show("inner");
    name.Value = "changed";
    await Task.Delay(1);
    Show("inner after await");
}

name.Value = "outer";
Task inner = Inner();
string whileWaiting = name.Value;
await inner;
Show("caller, which saw " + whileWaiting);
await Task.Run(() => { Show("task"); name.Value = "lost"; }).ContinueWith(_ => Show("continuation"));

var thread = new Thread(() => Show("thread"));
thread.Start();
thread.Join();

var done = new SemaphoreSlim(0);
ThreadPool.QueueUserWorkItem(_ => { Show("pool"); done.Release(); });
await done.WaitAsync();
ThreadPool.UnsafeQueueUserWorkItem(_ => { Show("unsafe pool"); done.Release(); }, null);
await done.WaitAsync();
using (new Timer(_ => { Show("timer"); done.Release(); }, null, 1, Timeout.Infinite))
    await done.WaitAsync();

Task apart;
using (ExecutionContext.SuppressFlow())
    apart = Task.Run(() => Show("suppressed"));
await apart;

var source = new CancellationTokenSource();
source.Token.Register(() => Show("callback"));
ExecutionContext captured = ExecutionContext.Capture();
name.Value = "later";
source.Cancel();
ExecutionContext.Run(captured, _ => Show("captured"), null);
Show("end");

Console.WriteLine(string.Join(" ", await Task.WhenAll(Enumerable.Range(0, 3).Select(async i =>
{
    name.Value = "n" + i;
    await Task.Yield();
    return name.Value;
}))));

var watched = new AsyncLocal<int>(change => Console.WriteLine($"{change.PreviousValue}>{change.CurrentValue} {change.ThreadContextChanged}"));
async Task SetAndLeave() { watched.Value = 5; await Task.CompletedTask; }
await SetAndLeave();

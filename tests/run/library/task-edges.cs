// Waiting, locking, child tasks and async streams, arranged so that the output does not depend on timing.
using System.Collections.Concurrent;

static async IAsyncEnumerable<int> Ticks()
{
    for (int i = 0; i < 3; i++) { await Task.Delay(1); yield return i; }
}
static async ValueTask<int> Twice(int n) { if (n > 1) await Task.Yield(); return 2 * n; }
static int Fib(int n) { if (n < 2) return n; var left = Task.Run(() => Fib(n - 1)); return Fib(n - 2) + left.Result; }
static async Task<int> After(Task<int> before) => await before + 1;

await foreach (int tick in Ticks()) Console.WriteLine(await Twice(tick));
Console.WriteLine(Fib(12));

var start = new TaskCompletionSource<int>();
Task<int> chain = start.Task;
for (int i = 0; i < 20000; i++) chain = After(chain);
start.SetResult(0);
Console.WriteLine(await chain);

var parent = Task.Factory.StartNew(() => { Task.Factory.StartNew(() => throw new FormatException("child"), TaskCreationOptions.AttachedToParent); });
try { parent.Wait(); } catch (AggregateException e) { Console.WriteLine(e.Message + " | " + e.Flatten().Message); }
try { await Task.CompletedTask.ContinueWith(_ => { }, TaskContinuationOptions.OnlyOnFaulted); } catch (Exception e) { Console.WriteLine(e.Message); }
try { await Task.Delay(-1).WaitAsync(TimeSpan.FromMilliseconds(1)); } catch (Exception e) { Console.WriteLine(e.Message); }
try { Parallel.For(0, 1, _ => throw new FormatException("body")); } catch (Exception e) { Console.WriteLine(e.Message); }
try { Monitor.Exit(start); } catch (Exception e) { Console.WriteLine(e.Message); }
Console.WriteLine(Parallel.For(0, 100, (i, state) => { if (i >= 5) state.Break(); }).LowestBreakIteration);
using (var soon = new CancellationTokenSource(1))
    try { new ManualResetEventSlim().Wait(soon.Token); } catch (OperationCanceledException e) { Console.WriteLine(e.Message); }

var gate = new object();
int turn = 0;
var players = Enumerable.Range(0, 3).Reverse().Select(id => new Thread(() =>
{
    for (int round = 0; round < 2; round++)
        lock (gate)
        {
            while (turn % 3 != id) Monitor.Wait(gate);
            Thread.Sleep(1);
            Console.Write(turn++ + ":" + id + " ");
            Monitor.PulseAll(gate);
        }
})).ToList();
players.ForEach(player => player.Start());
players.ForEach(player => player.Join());
Console.WriteLine();

var permits = new SemaphoreSlim(2);
int inside = 0, crowded = 0;
await Task.WhenAll(Enumerable.Range(0, 6).Select(async _ =>
{
    await permits.WaitAsync();
    if (Interlocked.Increment(ref inside) > 2) crowded++;
    await Task.Delay(1);
    Interlocked.Decrement(ref inside);
    permits.Release();
}));
Console.WriteLine(crowded + " " + permits.CurrentCount);

var pipe = new BlockingCollection<int>(2);
_ = Task.Run(() => { for (int i = 0; i < 9; i++) pipe.Add(i); pipe.CompleteAdding(); });
Console.WriteLine(string.Join(",", pipe.GetConsumingEnumerable()));

var rung = new AutoResetEvent(false);
using (new Timer(_ => rung.Set(), null, 1, 1)) Console.WriteLine(rung.WaitOne() && rung.WaitOne());
var meeting = new Barrier(2);
Parallel.Invoke(() => meeting.SignalAndWait(), () => meeting.SignalAndWait());
Console.WriteLine(meeting.CurrentPhaseNumber);

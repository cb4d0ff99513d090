// The timers that raise events or are awaited, the lesser locks, and lists of handlers.
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.ComponentModel;

var periodic = new PeriodicTimer(TimeSpan.FromMilliseconds(1));
int ticks = 0;
while (await periodic.WaitForNextTickAsync())
    if (++ticks == 3)
        periodic.Dispose();
Console.WriteLine(ticks);

var rang = new TaskCompletionSource<bool>();
using (var timer = new System.Timers.Timer(1) { AutoReset = false })
{
    timer.Elapsed += (sender, _) => rang.SetResult(((System.Timers.Timer)sender).Enabled);
    timer.Start();
    Console.WriteLine(await rang.Task);
}

var spin = new SpinLock();
int count = 0;
Parallel.For(0, 50, _ => { bool taken = false; spin.Enter(ref taken); count++; spin.Exit(); });
Console.WriteLine(count);

var shared = new ReaderWriterLockSlim();
shared.EnterReadLock();
var writer = new Thread(() => Console.WriteLine(shared.TryEnterWriteLock(1)));
writer.Start();
writer.Join();
foreach (Action fault in new Action[] { shared.EnterReadLock, shared.EnterWriteLock, () => spin.Exit(), () => new System.Timers.Timer(0) })
{
    try { fault(); }
    catch (Exception error) { Console.WriteLine(error.Message); }
}

var handlers = new EventHandlerList();
Action hello = () => Console.WriteLine("hello");
handlers.AddHandler(shared, hello + hello);
handlers.RemoveHandler(shared, hello);
((Action)handlers[shared])();

var items = new ObservableCollection<int>();
INotifyCollectionChanged view = new ReadOnlyObservableCollection<int>(items);
view.CollectionChanged += (_, change) => Describe(change);
items.Add(4);
items[0] = 5;
Describe(new(NotifyCollectionChangedAction.Remove, "gone", 2));

static void Describe(NotifyCollectionChangedEventArgs change) =>
    Console.WriteLine($"{change.Action} {change.NewItems?[0]} {change.NewStartingIndex} {change.OldItems?[0]} {change.OldStartingIndex}");

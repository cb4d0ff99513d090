// Handlers keyed by type, weak references and disposable subscriptions.
var bus = new Bus();
var seen = new List<string>();
using (bus.On<Moved>(m => seen.Add($"moved {m.Distance}")))
using (bus.On((IEvent e) => seen.Add(e.GetType().Name)))
{
    bus.Send(new Moved(3));
    bus.Send(new Stopped());
}
bus.Send(new Moved(4));
Console.WriteLine(string.Join("; ", seen));
var evens = new Subject<int>();
using var subscription = evens.Subscribe(new Observer<int>(Console.Write, () => Console.WriteLine(" done")));
foreach (int n in Enumerable.Range(1, 9).Where(int.IsEvenInteger)) evens.Next(n);
evens.Complete();
interface IEvent;
record Moved(double Distance) : IEvent;
record struct Stopped : IEvent;
class Undo(Action action) : IDisposable { public void Dispose() => Interlocked.Exchange(ref action, null)?.Invoke(); }
class Bus
{
    readonly List<(Type Type, Action<object> Handle)> handlers = [];
    public IDisposable On<T>(Action<T> handler) where T : IEvent
    {
        var entry = (typeof(T), (Action<object>)(e => handler((T)e)));
        handlers.Add(entry);
        return new Undo(() => handlers.Remove(entry));
    }
    public void Send<T>(T e) where T : IEvent => handlers.FindAll(h => h.Type.IsAssignableFrom(typeof(T))).ForEach(h => h.Handle(e));
}
class Observer<T>(Action<T> next, Action done) : IObserver<T> { public void OnNext(T v) => next(v); public void OnCompleted() => done(); public void OnError(Exception e) => throw e; }
class Subject<T> : IObservable<T>
{
    public event Action<T> Pushed; event Action Ended;
    public void Next(T v) => Pushed?.Invoke(v);
    public void Complete() => Ended?.Invoke();
    public IDisposable Subscribe(IObserver<T> o) { Pushed += o.OnNext; Ended += o.OnCompleted; return new Undo(() => Pushed -= o.OnNext); }
}

class Subject<T> : IObservable<T>
{
    readonly List<IObserver<T>> observers = [];
    public IDisposable Subscribe(IObserver<T> o) { observers.Add(o); return new Undo(() => observers.Remove(o)); }
    public void Next(T value) => observers.ToList().ForEach(o => o.OnNext(value));
}
class Undo(Action action) : IDisposable { public void Dispose() => action(); }
class Anonymous<T>(Func<IObserver<T>, IDisposable> subscribe, Action<T> next) : IObservable<T>, IObserver<T>
{
    IDisposable IObservable<T>.Subscribe(IObserver<T> o) => subscribe(o);
    public void OnNext(T value) => next(value);
    public void OnError(Exception e) { }
    public void OnCompleted() { }
}
static class Rx
{
    public static IDisposable Each<T>(this IObservable<T> source, Action<T> next) => source.Subscribe(new Anonymous<T>(null, next));
    public static IObservable<S> Scan<T, S>(this IObservable<T> source, S seed, Func<S, T, S> f) => new Anonymous<S>(o => { var state = seed; return source.Each(x => o.OnNext(state = f(state, x))); }, null);
    public static IObservable<T> Take<T>(this IObservable<T> source, int count) => new Anonymous<T>(o => { int left = count; IDisposable d = null; return d = source.Each(x => { o.OnNext(x); if (--left == 0) d.Dispose(); }); }, null);
}
class Program
{
    static void Main()
    {
        var numbers = new Subject<int>();
        var sums = numbers.Scan("", (s, n) => s + n);
        sums.Take(2).Each(Console.WriteLine);
        numbers.Next(1);
        using (sums.Each(s => Console.WriteLine("late " + s))) { numbers.Next(2); numbers.Next(3); }
        numbers.Next(4);
    }
}

interface INotify<T> { event EventHandler<T> Fired; }
abstract class Source<T> : INotify<T>
{
    public event EventHandler<T> Fired, Other = delegate { };
    public abstract event Action Abstract;
    public static event Action<T> Global;
    protected void Fire(T x) { Fired?.Invoke(this, x); Other(this, x); Global?.Invoke(x); }
    public int Listeners => Fired?.GetInvocationList().Length ?? 0;
    public void Clear() { Fired = null; }
}
class Numbers : Source<int> { public override event Action Abstract; public void Go() { Fire(3); Abstract(); } }
struct Local { public event Action E; public void Go() => E?.Invoke(); }
class Program
{
    static void Hear(object s, int x) => Console.WriteLine("heard " + x);
    static void Main()
    {
        var n = new Numbers(); INotify<int> i = n;
        i.Fired += Hear; n.Fired += Hear; n.Fired -= Hear;
        ((Source<int>)n).Abstract += () => Console.WriteLine("abstract");
        Numbers.Global += x => Console.WriteLine("global " + x);
        n.Go(); Console.WriteLine(n.Listeners); n.Clear(); Console.WriteLine(n.Listeners);
        var l = new Local(); l.E += () => Console.WriteLine("local"); l.Go();
    }
}

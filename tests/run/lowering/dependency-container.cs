interface IClock { int Now { get; } }
class Clock : IClock { static int made; public int Now { get; } = ++made; }
class Report(IClock clock, Func<IClock> fresh) { public override string ToString() => $"{clock.Now}/{fresh().Now}"; }
class Container
{
    readonly Dictionary<Type, Func<object>> makers = new();
    public Container Add<T>(Func<Container, T> make, bool once = false) where T : class
    {
        if (once) { T cached = null; makers[typeof(T)] = () => cached ??= make(this); }
        else makers[typeof(T)] = () => make(this);
        return this;
    }
    public Container Add<TFace, T>() where T : TFace, new() where TFace : class => Add<TFace>(_ => new T(), once: true);
    public T Get<T>() => (T)makers[typeof(T)]();
    public Func<T> Factory<T>() => Get<T>;
}
class Program
{
    static void Main()
    {
        var container = new Container().Add<IClock, Clock>().Add(_ => new Clock()).Add(c => new Report(c.Get<IClock>(), c.Factory<Clock>()));
        Console.WriteLine($"{container.Get<Report>()} {container.Get<Report>()}");
    }
}

var gauge = new Gauge(3) { Level = 5 };
Console.WriteLine($"{gauge.Level} {gauge.Name} {gauge.Name} {gauge.Limit} {Gauge.Count} {Gauge.Count} {gauge.Plain}");

class Gauge
{
    public Gauge(int limit) => Limit = limit;
    public int Level { get; set { Action store = () => field = value * 2; store(); } } = 1;
    public string Name => Run(() => field ??= "name" + Level++);
    public int Limit { get { int margin = 1; return Run(() => field + margin); } }
    public static int Count { get => Run(() => ++field); } = 10;
    public int Plain { get => field + 1; }
    static T Run<T>(Func<T> f) => f();
}

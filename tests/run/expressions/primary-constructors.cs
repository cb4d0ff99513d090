// Parameters become fields only where members use them; initializers run before the base.
var counter = new Counter(5, "c");
counter.Step(); counter.Step();
Console.WriteLine($"{counter.Start} {counter.Now} {counter.Later()} {counter.Name} {new Counter().Now}");
Console.WriteLine($"{new Size(2, 3).Area} {default(Size).Area} {new Size(4).Area} {new Wrap<string>("w").Get()()}");
Console.WriteLine($"{new Flags().On} {new Flags(1).On} {default(Flags).On} {new Plain(2).A}{new Plain(2).B}");
var p = new Person("Ann") { Age = 3 };
Console.WriteLine($"{p with { Age = 4 }} {p.Upper} {new { A = 1, B = "b" } with { A = 2 }} {(new Plain(1) with { B = 9 }).B}");
class Named(string name) { public string Name { get; } = Say("base " + name); protected static string Say(string s) { Console.WriteLine(s); return s; } }
class Counter(int n, string label) : Named(label + Twice(n, out var twice) + twice)
{
    public Counter() : this(0, "none") { }
    public int Start { get; } = Say("own").Length + n;
    public int Now => n;
    public Func<int> Later = () => n * 2;
    public void Step() => n++;
    static int Twice(int x, out int y) => y = x * 2;
}
readonly struct Size(int w, int h) { public Size(int side) : this(side, side) { } public int Area => w * h; }
class Wrap<T>(T value) { public Func<T> Get() => () => value; }
struct Flags { public bool On = true; public Flags() { } public Flags(int x) : this() { } }
struct Plain { public int A = 7, B; public Plain(int b) : this() { B = b; } }
record Person(string Name) { public required int Age { get; init; } public string Upper { get => field ??= Name.ToUpper(); } }

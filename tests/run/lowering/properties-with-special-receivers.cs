interface ICounter { int Count { get; set; } static abstract int Shared { get; set; } }
struct Counter : ICounter { public int Count { get; set; } public static int Shared { get; set; } }
class Base { public virtual object Value { get; set; } = "base"; public virtual Base Self => this; public virtual event Action Changed; public void Raise() => Changed?.Invoke(); }
class Middle : Base { public override object Value { get => "middle" + base.Value; } public override Middle Self => this; }
class Leaf : Middle
{
    public int Only { get; }
    public Leaf() { Only = 1; Only++; (Only, _) = (Only * 2, 0); }
    public override event Action Changed { add => new Action(() => base.Changed += value)(); remove { } }
    public Action Setter(string s) => () => base.Value = s + base.Value;
}
class Program
{
    static readonly Counter fixedCounter = new();
    static int Bump<T>(ref T counter) where T : ICounter { counter.Count++; T.Shared += counter.Count += 2; Func<int> f = () => T.Shared++; return f(); }
    static void Main()
    {
        var counter = new Counter();
        Console.WriteLine($"{Bump(ref counter)} {counter.Count} {Counter.Shared} {fixedCounter.Count}");
        var leaf = new Leaf();
        leaf.Value = "set"; leaf.Setter("x")(); leaf.Changed += () => Console.Write("raised "); leaf.Raise();
        Middle self = leaf.Self;
        Console.WriteLine(self.Value + " " + leaf.Only);
    }
}

class Base { public Func<int> Early; public Base(Func<int> early, out int seen) { Early = early; seen = early(); } }
class Derived : Base
{
    static int shared = 5;
    static readonly Func<int> Constant = () => shared;
    Func<int, int> twice = x => x * 2;
    public Func<int> Late, Own;
    int field = 7;
    public Derived(int a) : base(() => a++, out int seen)
    {
        int local = 100;
        Late = () => a + seen + local + field;
        Own = () => field + twice(Constant());
    }
    public Derived() : this(int.Parse("3") is var n ? new Func<int>(() => n)() : 0) { Own += () => n + field; }
    public Derived(string s) : base(() => s.Length, out _) => Late = Own = () => field;
}
struct Point { public int X; public Point(int x) { Func<int> f = () => x + 1; X = f(); } }
class Program
{
    static void Main()
    {
        foreach (var d in new[] { new Derived(1), new Derived(), new Derived("abc") })
            Console.WriteLine($"{d.Early()} {d.Late()} {d.Own()}");
        Console.WriteLine(new Point(4).X);
    }
}

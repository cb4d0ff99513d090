class Base(Func<int> source) { public int Read() => source(); }
class Derived(int kept, int initial, int passed) : Base(() => passed++)
{
    Func<int> fromInitializer = () => initial++ + kept;
    public Func<int> FromMethod() => () => kept++ + fromInitializer();
    public int Late { get; } = new Func<int>(() => passed * 2)();
    public IEnumerable<int> All() { yield return kept; }
}
record Point(int X, int Y) { public Func<int> Sum { get; init; } = () => X + Y; public Func<int> Own() => () => X; }
struct Wrapper(int value) { public Func<int> Get() { int copy = value; return () => copy; } public Func<int> Early = () => 4; }
class Program
{
    static void Main()
    {
        var d = new Derived(1, 10, 100);
        var f = d.FromMethod();
        Console.WriteLine($"{f()} {f()} {d.Read()} {d.Read()} {d.Late} {d.All().Sum()}");
        var p = new Point(1, 2) with { X = 5 };
        Console.WriteLine($"{p.Sum()} {p.Own()()} {new Wrapper(3).Get()()} {new Wrapper(3).Early()}");
    }
}

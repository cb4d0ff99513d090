class Service(string name, int retries = 3) : Base(name.ToUpper(), () => retries)
{
    public string Name { get; } = name;
    public Service() : this("default") { }
    public int Next() => retries--;
    public Func<int> Later => () => retries;
}
class Base(string label, Func<int> first) { public string Label => label + first(); }
readonly struct Size(int w, int h) { public int Area => w * h; }
struct Acc<T>(T seed) { public T Value => seed; public void Set(T v) => seed = v; }
class Empty;
interface IMarker;
record struct Cell(int X) { public int Y = X + 1; }
class Program
{
    static void Main()
    {
        var s = new Service(); s.Next();
        var a = new Acc<string>("a"); a.Set("b");
        Console.WriteLine($"{s.Name} {s.Label} {s.Later()} {new Size(2, 3).Area} {a.Value} {new Empty()} {new Cell(1)} {new Cell()}");
    }
}

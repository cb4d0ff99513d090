abstract record Shape(string Name) { public int Id; }
record Circle(string Name, double Radius) : Shape(Name) { public Func<double> Area => () => Radius * Radius; }
sealed record Empty;
record Child() : Shape("child");
record struct Pair<T>(T First, int? Second);
readonly record struct Unit;
class Program
{
    static void Main()
    {
        Shape a = new Child { Id = 2 }, b = a with { Id = 3 };
        Console.WriteLine($"{a} {b} {a == b} {a != b} {a.Equals(b with { Id = 2 })} {a.GetHashCode() == (b with { Id = 2 }).GetHashCode()} {a.Equals(null)}");
        var (name, radius) = new Circle("c", 2);
        Console.WriteLine(name + radius + new Circle("c", 3).Area() + new Empty() + new Unit() + new Pair<string>(null, 4) + (new Pair<int>(1, null) == new Pair<int>(1, null)) + new Pair<int>(3, 4).GetHashCode());
        var x = new { A = 1, B = "b", C = (object)null };
        Console.WriteLine($"{x} {x.Equals(new { A = 1, B = "b", C = (object)null })} {x with { A = 2 }} {new { }} {new { P = 1, Q = 2 }.GetHashCode()}");
    }
}

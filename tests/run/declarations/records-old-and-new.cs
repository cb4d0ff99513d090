interface IShape { double Area { get; } }
abstract record Shape : IShape { public abstract double Area { get; } public string Kind => GetType().Name; }
record Circle(double R) : Shape { public override double Area => 3 * R * R; }
partial record Rect(double W, double H) : Shape;
partial record Rect { public override double Area => W * H; public Rect(double s) : this(s, s) { } public void Deconstruct(out double area) => area = Area; }
record Tree<T>(T Value, params Tree<T>[] Children) where T : IComparable<T> { public record Leaf(T Value) : Tree<T>(Value); }
record class Fields(int A) { public readonly int A = A * 2; public static int S; public event Action E; public int this[int i] => i; public int W { set { } } }
record struct Mutable(int X, string S) { public Mutable() : this(1, "d") { } }
record Attrs([property: Obsolete] [field: NonSerialized] int Old, in int In);
record Empty();
class Program
{
    static void Main()
    {
        Shape[] all = [new Circle(1), new Rect(2)];
        foreach (var s in all) Console.WriteLine(s + " " + (s switch { Circle(var r) => r, Rect(var w, _) => w, _ => 0 }));
        var m = new Mutable(); m.X++; var n = m with { S = null };
        Console.WriteLine($"{new Tree<int>.Leaf(1).Children.Length} {new Fields(2)} {m} {n} {m == n} {new Attrs(1, 2)} {new Empty()} {new Empty() == new Empty()}");
        Console.WriteLine(new HashSet<Shape> { new Rect(1), new Rect(1, 1), new Circle(1) }.Count);
    }
}

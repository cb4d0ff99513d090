struct Meter { public int V; public static Meter operator +(Meter a, Meter b) => new() { V = a.V + b.V }; public int Bump() => ++V; public override string ToString() => V++ + "m"; }
interface IBump { int Bump(); }
struct Bumper : IBump { public int N; public int Bump() => ++N; }
class Node { public Node Next; public int Value; public int[] Items; public event Action Changed; public void Raise() => Changed?.Invoke(); }
class Program
{
    static int? Twice<T>(ref T t) where T : IBump { t?.Bump(); return t?.Bump(); }
    static T Or<T>(T a, T b) => a ?? b;
    static void Main()
    {
        bool?[] values = { true, false, null };
        foreach (var a in values) foreach (var b in values) Console.Write($"[{a & b}|{a | b}|{a ^ b}|{a == b}|{!a}]");
        int? none = null, five = 5;
        Console.WriteLine($"{none + five}|{five * 2}|{none < five}|{none != five}|{none == null}|{-five}|{five++}|{(long?)five}|{none ?? five ?? 0}|{five == 6}|{1.5m + five}");
        Meter? m = new Meter { V = 2 };
        Meter plain = default;
        Console.WriteLine((m + m) + " " + m?.Bump() + " " + m + plain + plain + null + 'x' + none + DayOfWeek.Friday);
        var bumper = new Bumper();
        IBump nothing = null;
        Console.WriteLine($"{Twice(ref bumper)} {bumper.N} {Twice(ref nothing)} {Or(null, "b")} {Or(0, 1)} {Or(none, 3)}");
        Node node = new() { Next = new() { Items = [1, 2, 3] } };
        node.Next?.Value = 4; node.Next.Next?.Value += 1; node.Items ??= [7]; none ??= 8;
        node.Raise(); node.Changed += () => Console.Write("changed "); node.Raise();
        Console.WriteLine($"{node?.Next?.Items?[1]} {node.Next.Next?.Items[0] ?? -1} {node.Next.Value} {node.Items[0]} {none}");
    }
}

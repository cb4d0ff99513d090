class Probe(int a, string b)
{
    public int A { get { Console.Write("A "); return a; } }
    public string B { get { Console.Write("B "); return b; } }
    public void Deconstruct(out int x, out string y) { Console.Write("D "); x = a; y = b; }
}
class Program
{
    static string Classify(object o) => o switch
    {
        Probe { A: 1, B: "x" } => "first",
        Probe { A: > 5 and < 9 } p when p.B == "y" => "second",
        Probe(2, var y) => "pair " + y,
        Probe(3, null) or Probe(4, { Length: > 1 }) => "either",
        Probe { B.Length: 0 } => "empty",
        int[] and [var head, .. var rest] => $"array {head} {rest.Length}",
        1 or 2L or 'c' or 2.5m => "constant",
        double.NaN => "nan",
        DayOfWeek.Monday => "monday",
        (int, string) => "tuple",
        not null => "other",
        null => "null",
    };
    static string Generic<T>(T value) => value switch { int i and > 0 => "positive" + i, string { Length: 1 } s => s, null => "null", T t => "t" + t };
    static void Main()
    {
        foreach (object o in new object[] { new Probe(1, "x"), new Probe(7, "y"), new Probe(2, "q"), new Probe(4, "zz"), new Probe(9, ""), new[] { 1, 2, 3 }, 2L, 2.50m, double.NaN, DayOfWeek.Monday, (1, "a"), 3, null })
            Console.WriteLine(Classify(o));
        Console.WriteLine(Generic(3) + Generic(-3) + Generic("s") + Generic<int?>(null) + Generic<int?>(4) + Generic<object>(5));
        try { _ = 5 switch { < 0 => 1 }; } catch (Exception e) { Console.WriteLine(e.Message); }
    }
}

record Point(int X, int Y);
struct Temperature { public double Degrees; }
static class Extensions { public static void Deconstruct(this Temperature t, out double c, out double f) { Console.Write("d "); c = t.Degrees; f = c * 1.8 + 32; } }
class Program
{
    static string Fizz(int n) => (n % 3, n % 5) switch { (0, 0) => "fb", (0, _) => "f", (_, 0) => "b", _ => n.ToString() };
    static string Where(Point a, Point b) => (a, b) switch { (null, _) or (_, null) => "none", ((0, 0), (var x, _)) when x > 0 => "right" + x, ({ X: var x }, { Y: var y }) => $"{x}{y}" };
    static string Warm(Temperature? t) => t switch { (< 0, _) => "ice", (_, > 100.0) => "hot", null => "?", var (c, _) => "mild" + c };
    static void Main()
    {
        Console.WriteLine(string.Join("", Enumerable.Range(9, 7).Select(Fizz)));
        Console.WriteLine(Where(null, new(1, 1)) + Where(new(0, 0), new(2, 3)) + Where(new(0, 0), new(-2, 3)));
        Console.WriteLine(Warm(new Temperature { Degrees = 50 }) + Warm(null) + Warm(new Temperature { Degrees = 5 }));
        int a = 1;
        switch (a, a++) { case (1, 1) when a++ > 5: break; case (1, 1): Console.WriteLine("input kept " + a); break; }
        Console.WriteLine((1, 2, 3, 4, 5, 6, 7, 8, "nine") is (1, _, _, _, _, _, _, > 7, [_, 'i', ..]));
        try { _ = (a, "x") switch { (0, _) => 1 }; } catch (Exception e) { Console.WriteLine(e.Message); }
        try { _ = (string)null switch { "" => 1 }; } catch (Exception e) { Console.WriteLine(e.Message); }
    }
}

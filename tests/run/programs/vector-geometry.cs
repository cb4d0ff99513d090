// Operators on structs, in parameters and formatted doubles.
using static System.Math;
Vector[] points = [(16, 3), (12, 17), (0, 6), (-4, -6), (16, 6), (16, -7), (17, -4), (5, 19), (19, -8), (3, 16), (-3, -9), (12, 10)];
var sorted = points.OrderBy(p => p.X).ThenBy(p => p.Y).ToList();
var hull = Half(sorted).Concat(Half(sorted.AsEnumerable().Reverse())).ToArray();
Console.WriteLine(string.Join(" ", hull));
Console.WriteLine($"area {Abs(hull.Select((p, i) => p ^ hull[(i + 1) % hull.Length]).Sum()) / 2:N1}, nearest {points.SelectMany((p, i) => points.Skip(i + 1), (p, q) => +(p - q)).Min():G5}");
Console.WriteLine($"{(hull.Aggregate((a, b) => a + b) / hull.Length).Rotate(degrees: 90):F2} {Atan2(1, 1) * 180 / PI} {Round(Exp(1), 3, MidpointRounding.AwayFromZero)}");
static IEnumerable<Vector> Half(IEnumerable<Vector> points)
{
    List<Vector> chain = new();
    foreach (var p in points)
    {
        while (chain is [.., var a, var b] && ((b - a) ^ (p - a)) <= 0) chain.RemoveAt(chain.Count - 1);
        chain.Add(p);
    }
    return chain.SkipLast(1);
}
readonly record struct Vector(double X, double Y) : IFormattable
{
    public static implicit operator Vector((double x, double y) t) => new(t.x, t.y);
    public static Vector operator +(in Vector a, in Vector b) => (a.X + b.X, a.Y + b.Y);
    public static Vector operator -(in Vector a, in Vector b) => (a.X - b.X, a.Y - b.Y);
    public static Vector operator /(Vector a, double k) => a with { X = a.X / k, Y = a.Y / k };
    public static double operator ^(Vector a, Vector b) => a.X * b.Y - a.Y * b.X;
    public static double operator +(Vector a) => Sqrt(Pow(a.X, 2) + Pow(a.Y, 2));
    public Vector Rotate(double degrees) => SinCos(degrees * PI / 180) is var (sin, cos) ? (X * cos - Y * sin, X * sin + Y * cos) : this;
    public string ToString(string format, IFormatProvider _) => $"({X.ToString(format)}, {Y.ToString(format)})";
    public override string ToString() => ToString(null, null);
}

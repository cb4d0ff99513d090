abstract record Result<T> { public sealed record Ok(T Value) : Result<T>; public sealed record Fail(string Why) : Result<T>; public Result<U> Map<U>(Func<T, U> f) => this is Ok(var v) ? new Result<U>.Ok(f(v)) : new Result<U>.Fail(((Fail)this).Why); }
record Point(int X, int Y) : IComparable<Point> { public int CompareTo(Point o) => X - o.X; public static Point operator +(Point a, Point b) => a with { X = a.X + b.X }; public virtual int Z => 0; }
record Point3(int X, int Y, int Z) : Point(X * 2, Y) { public override int Z { get; } = Z; }
record Own(int A) { protected virtual Type EqualityContract => typeof(object); public override string ToString() => "own"; } record Sub(int A) : Own(A);
readonly record struct Id<T>(T Value) : IFormattable where T : notnull { public string ToString(string f, IFormatProvider p) => f; }
class Program
{
    static void Main()
    {
        Console.WriteLine(new Result<int>.Ok(1).Map(x => x + 0.5) + " " + new Result<int>.Fail("no").Map(x => ""));
        Console.WriteLine($"{new Point3(1, 2, 3) + new Point(1, 1)} {new Sub(1)} {new Own(1)} {new Id<string>("a"):F} {new Id<int>(1) == new Id<int>(1)} {new Id<int>(1).ToString()}");
    }
}

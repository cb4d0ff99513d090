interface IRange { (int Low, int High) Bounds { get; } }
class Store<T> : List<(string Key, T Value)>, IRange
{
    public (int Low, int High) Bounds => (0, Count);
    public (int a, int b, int c, int d, int e, int f, int g, int h, (int x, int y) i) Long = (1, 2, 3, 4, 5, 6, 7, 8, (9, 10));
    public Dictionary<(int row, int column), (T, T second)[]> Map = new();
}
class Program
{
    static (T Last, T First) Flip<T>((T, T) pair) => (pair.Item2, pair.Item1);
    static void Main()
    {
        var s = new Store<double> { ("a", 1.5) };
        s.Map[(1, 2)] = new[] { (0.5, 2.5) };
        foreach (var e in s.Map) Console.WriteLine(e.Key.column + " " + e.Value[0].second);
        s.Long.i.y++;
        Console.WriteLine($"{s[0].Key} {s[0].Value} {s.Bounds.High} {s.Long.h} {s.Long} {Flip((1, 2)).Last} {Math.DivRem(7, 2).Remainder}");
    }
}

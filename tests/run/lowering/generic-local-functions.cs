class Box<T>(T value)
{
    public T Value = value;
    public Func<U, string> Describe<U>(U first) where U : IComparable<U>
    {
        int calls = 0;
        string Show<V>(V extra) where V : struct
        {
            V copy = extra;
            Func<string> text = () => $"{Value} {first} {copy} {calls++}";
            string Deep<W>(W w) { Func<W> keep = () => w; return keep() + text(); }
            return Deep("w") + Deep(2.5);
        }
        static V Same<V>(V v) => v;
        Func<U, U> same = Same;
        return other => Show(other.CompareTo(same(first))) + Show('c');
    }
    public static Func<T[], int> Count() => items => items.Length;
    public static Func<U, U> Identity<U>() => u => u;
    public int Struct<U>(U u) { int n = 0; void Add<V>(V v) { n += v.ToString().Length + u.ToString().Length + Value.ToString().Length; } Add(12); Add("abc"); return n; }
}
class Program
{
    static void Main()
    {
        var box = new Box<string>("s");
        Console.WriteLine(box.Describe(4)(7));
        Console.WriteLine(Box<int>.Count()(new int[3]) + Box<int>.Identity<string>()("x"));
        Console.WriteLine(box.Struct(1.5));
    }
}

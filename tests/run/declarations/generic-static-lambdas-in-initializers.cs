class Table<T> where T : IComparable<T>
{
    static readonly Func<T, T, bool> less = (a, b) => a.CompareTo(b) < 0; static readonly Comparison<T> order = Comparer<T>.Default.Compare;
    readonly Lazy<List<T>> items = new(() => new List<T>()); public event Func<T, T> Map = x => x; public Func<T> Zero { get; } = delegate { return default; };
    public static IEnumerable<int> Squares { get; } = from n in Enumerable.Range(1, 3) let m = n * n select m;
    public string Use(T a, T b) => $"{less(a, b)} {order(a, b)} {items.Value.Count} {Map(a)} {Zero()} {Squares.Sum()}";
}
struct Point { public static Func<Point, int> Size = p => p.x; int x = ((Func<int>)(() => 4))(); public Point() { } }
class Program { static void Main() => Console.WriteLine(new Table<int>().Use(1, 2) + Point.Size(new Point())); }

static class Ext
{
    extension<K, V>(IDictionary<K, V> d) where V : new()
    {
        public V GetOrNew(K k) { if (!d.TryGetValue(k, out V v)) d[k] = v = new V(); return v; }
        public IEnumerable<K> Sorted { get { foreach (var k in d.Keys.Order()) yield return k; } }
        public async Task<int> Later<T>(T t) { await Task.Yield(); return d.Count; }
        public static Dictionary<K, V> Fresh => new();
    }
    extension<T>(T[] a) where T : IComparable<T> { public static bool operator <(T[] x, T[] y) => x[0].CompareTo(y[0]) < 0; public static bool operator >(T[] x, T[] y) => y < x; public T Top => a.Max(); }
    extension(DayOfWeek w) { public bool IsWeekend => w is DayOfWeek.Saturday or DayOfWeek.Sunday; public static DayOfWeek Best => DayOfWeek.Friday; }
    extension(Math) { public static int Cube(int x) => x * x * x; public static int Abs(string s) => s.Length; }
    extension<T>(T? x) where T : struct { public string Shown => x?.ToString() ?? "none"; }
}
class Program
{
    static void Main()
    {
        var d = Dictionary<string, List<int>>.Fresh; d.GetOrNew("b").Add(1); d.GetOrNew("a");
        Console.WriteLine($"{string.Concat(d.Sorted)} {d.Later(1).Result} {new[] { 1 } > new[] { 0 }} {new[] { "x", "y" }.Top} {DayOfWeek.Best.IsWeekend} {Math.Cube(2)} {Math.Abs("ab")} {Math.Abs(-1)} {((int?)null).Shown}");
    }
}

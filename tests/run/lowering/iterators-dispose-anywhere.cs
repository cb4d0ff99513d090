class Noisy(string name) : IDisposable { public void Dispose() => Console.Write($"~{name} "); }
class Program
{
    static IEnumerable<Func<int>> Items(int limit)
    {
        Console.Write("start ");
        yield return () => limit;
        using (new Noisy("a"))
        {
            for (int i = 0; i < limit; i++)
            {
                int copy = i;
                try { yield return () => copy + i; if (i == 1) yield break; }
                finally { Console.Write($"f{copy} "); }
            }
        }
        yield return null;
    }
    static System.Collections.IEnumerator Plain() { lock (typeof(Program)) { yield return 1; throw new Exception("boom"); } }
    struct Range2(int low, int high) { public IEnumerable<int> All() { while (low < high) yield return low++; } }
    static void Main()
    {
        var source = Items(3);
        for (int take = 0; take < 5; take++)
        {
            using (var e = source.GetEnumerator())
                for (int i = 0; i < take && e.MoveNext(); i++) Console.Write(e.Current() + " ");
            Console.WriteLine();
        }
        var once = source.GetEnumerator();
        once.MoveNext(); once.Dispose();
        Console.WriteLine(once.MoveNext());
        var plain = Plain();
        try { while (plain.MoveNext()) Console.Write(plain.Current); } catch (Exception e) { Console.WriteLine(e.Message + plain.MoveNext()); }
        var all = new Range2(1, 4).All();
        Console.WriteLine(all.Sum() + " " + all.Sum());
    }
}

class Program
{
    static IEnumerable<int> Items(bool failInside)
    {
        try
        {
            try { yield return 1; if (failInside) throw new Exception("body"); yield return 2; }
            finally { Console.Write("inner "); throw new Exception("inner"); }
        }
        finally { Console.Write("outer "); }
    }
    static void Try(Action action) { try { action(); Console.WriteLine("ok"); } catch (Exception e) { Console.WriteLine(e.Message); } }
    static void Main()
    {
        var e = Items(false).GetEnumerator();
        e.MoveNext();
        Try(e.Dispose); Try(e.Dispose); Try(() => Console.Write(e.MoveNext()));
        e = Items(true).GetEnumerator();
        e.MoveNext();
        Try(() => e.MoveNext()); Try(() => Console.Write(e.MoveNext() + " " + e.Current)); Try(e.Dispose);
        e = Items(true).GetEnumerator();
        e.Dispose();
        Try(() => Console.Write(e.MoveNext()));
        Try(e.Reset);
        var source = Items(false);
        Console.WriteLine(ReferenceEquals(source, source.GetEnumerator()) + " " + ReferenceEquals(source, source.GetEnumerator()));
    }
}

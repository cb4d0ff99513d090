struct Tally
{
    public int Count;
    public async Task<int> AddLater() { Count++; await Task.Yield(); Count++; return Count + Peek(); }
    public IEnumerator<int> GetEnumerator() { while (Count < 3) yield return Count++; }
    readonly int Peek() => Count * 10;
    public Func<int> Snapshot() { var self = this; return () => self.Count++; }
}
class Holder<T> where T : IComparable<T>
{
    public T Floor;
    public IEnumerable<U> Above<U>(T[] items, Func<T, U> map) where U : class { foreach (var item in items) if (item.CompareTo(Floor) > 0) yield return map(item); }
    public IEnumerable<T> Twice { get { yield return Floor; yield return Floor; } }
    public static IEnumerable<T> operator +(Holder<T> a, Holder<T> b) { yield return a.Floor; yield return b.Floor; }
}
class Program
{
    static void Main()
    {
        var tally = new Tally();
        Console.WriteLine(tally.AddLater().Result + " " + tally.Count);
        foreach (int n in tally) Console.Write(n);
        var snapshot = tally.Snapshot();
        Console.WriteLine(snapshot() + snapshot() + " " + tally.Count);
        var holder = new Holder<int> { Floor = 2 };
        Console.WriteLine(string.Join(",", holder.Above(new[] { 1, 3, 5 }, n => "n" + n)) + string.Join(",", holder.Twice) + string.Join(",", holder + holder));
    }
}

class Stream<T>(T head, Func<Stream<T>> tail)
{
    readonly Lazy<Stream<T>> rest = new(() => tail());
    public T Head => head;
    public Stream<T> Tail => rest.Value;
    public Stream<T> Where(Func<T, bool> keep) { var s = this; while (!keep(s.Head)) s = s.Tail; return new(s.Head, () => s.Tail.Where(keep)); }
    public Stream<V> Zip<U, V>(Stream<U> other, Func<T, U, V> f) => new(f(head, other.Head), () => Tail.Zip(other.Tail, f));
    public IEnumerable<T> Items { get { for (var s = this; ; s = s.Tail) yield return s.Head; } }
}
class Program
{
    static Func<A, R> Fix<A, R>(Func<Func<A, R>, A, R> f) { Dictionary<A, R> seen = []; R Self(A a) => seen.TryGetValue(a, out var r) ? r : seen[a] = f(Self, a); return Self; }
    static void Main()
    {
        static Stream<int> From(int n) => new(n, () => From(n + 1));
        static Stream<int> Sieve(Stream<int> s) => new(s.Head, () => Sieve(s.Tail.Where(n => n % s.Head != 0)));
        Stream<long> fib = null;
        fib = new(0, () => new(1, () => fib.Zip(fib.Tail, (a, b) => a + b)));
        Console.WriteLine(string.Join(" ", Sieve(From(2)).Items.Take(8)) + " " + fib.Items.ElementAt(50));
        Console.WriteLine(Fix<(int, int), long>((paths, p) => p is (0, _) or (_, 0) ? 1 : paths((p.Item1 - 1, p.Item2)) + paths(p with { Item2 = p.Item2 - 1 }))((16, 16)));
    }
}

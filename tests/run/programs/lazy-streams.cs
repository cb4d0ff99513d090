// Infinite memoised streams that refer to themselves.
Stream<long> hamming = null, fibonacci = null;
hamming = new(1, () => Merge(hamming.Map(x => x * 2), Merge(hamming.Map(x => x * 3), hamming.Map(x => x * 5))));
fibonacci = new(0, () => new(1, () => fibonacci.Zip(fibonacci.Tail, (a, b) => a + b)));
Console.WriteLine(string.Join(" ", hamming.Take(15)) + " " + hamming.ElementAt(1690));
Console.WriteLine(string.Join(" ", fibonacci.Where(f => f % 2 == 0).TakeWhile(f => f < 4e6)));
Console.WriteLine(string.Join(" ", Sieve(From(2)).Take(12)));
static Stream<int> From(int n) => new(n, () => From(n + 1));
static Stream<int> Sieve(Stream<int> s) => new(s.Head, () => Sieve(s.Tail.Filter(x => x % s.Head != 0)));
static Stream<T> Merge<T>(Stream<T> a, Stream<T> b) where T : IComparable<T> => Math.Sign(a.Head.CompareTo(b.Head)) switch
{
    -1 => new(a.Head, () => Merge(a.Tail, b)),
    +1 => new(b.Head, () => Merge(a, b.Tail)),
    _ => new(a.Head, () => Merge(a.Tail, b.Tail)),
};
sealed class Stream<T>(T head, Func<Stream<T>> rest) : IEnumerable<T>
{
    readonly Lazy<Stream<T>> tail = new(rest);
    public T Head => head;
    public Stream<T> Tail => tail.Value;
    public Stream<R> Map<R>(Func<T, R> f) => new(f(head), () => Tail.Map(f));
    public Stream<R> Zip<R>(Stream<T> other, Func<T, T, R> f) => new(f(head, other.Head), () => Tail.Zip(other.Tail, f));
    public Stream<T> Filter(Predicate<T> keep) => keep(head) ? new(head, () => Tail.Filter(keep)) : Tail.Filter(keep);
    public IEnumerator<T> GetEnumerator() { for (var s = this; ; s = s.Tail) yield return s.Head; }
    System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => GetEnumerator();
}

// Type inference through variance, arrays, tuples, lambdas in any order, and method groups.
class Program
{
    static string N<T>() => typeof(T).Name;
    static string Two<T>(T a, T b) => N<T>();
    static string Seq<T>(IEnumerable<T> a, T b) => N<T>();
    static string Act<T>(Action<T> a, Action<T> b) => N<T>();
    static string Chain<A, B, C>(Func<B, C> second, Func<A, B> first, A seed) => N<A>() + N<B>() + N<C>();
    static string Tuple<A, B>((A, B) t, (A, B) u) => N<A>() + N<B>();
    static string Null<T>(T? a) where T : struct => N<T>();
    static string Ref<T>(ref T a, T b) => N<T>();
    static string Group<T, R>(T a, Func<T, R> f) => N<R>();
    static string Fold<T, S>(T[] items, S seed, Func<S, T, S> f) => N<S>();
    static string Span<T>(ReadOnlySpan<T> s, T item) => N<T>();
    static string Many<T>(params T[] all) => N<T>();
    static string Nested<T>(Func<Func<T>> f) => N<T>();
    static string Dict<K, V>(IEnumerable<KeyValuePair<K, V>> d) => N<K>() + N<V>();
    static int Depth<T>(T item, int n) => n == 0 ? typeof(T).ToString().Length : Depth(new List<T> { item }, n - 1);
    static T Id<T>(T x) => x;

    static void Main()
    {
        long l = 0;
        Console.WriteLine($"{Two(1, 2L)} {Two("a", new object())} {Two(null, "s")} {Two(1, (int?)2)} {Two('a', 1.5)} {Two(default, 1m)}");
        Console.WriteLine($"{Seq(new[] { "a" }, new object())} {Seq(new List<long>(), 1)} {Seq("abc", 'c')} {Seq([1, 2], 2.5)}");
        Console.WriteLine(Act((Action<object>)null, (Action<string>)null) + Act((string s) => { }, s => { }));
        Console.WriteLine(Chain(b => b.Length > 1, a => a.ToString(), 1.5));
        Console.WriteLine($"{Tuple((1, "a"), (2L, null))} {Null((int?)1)} {Ref(ref l, 1)}");
        Console.WriteLine($"{Group("1", int.Parse)} {Group(1.5, Math.Abs)} {Group('c', Id)} {Fold(new[] { 1 }, 0.0, (s, x) => s + x)}");
        Console.WriteLine($"{Span(new[] { "a" }, new object())} {Span(new int[1].AsSpan(), 1)} {Many(1, 2.0)} {Many(new[] { 'c' })}");
        Console.WriteLine($"{Nested(() => (Func<float>)(() => 1f))} {Dict(new Dictionary<string, bool>())} {Depth(1, 2)} {Id(() => 1).GetType().Name}");
        Console.WriteLine(new[] { 1, 2L, 'c' }.GetType().Name + new[] { null, "" }.GetType().Name + new[] { (a: 1, b: 2), (a: 3, c: 4) }[1].a);
    }
}

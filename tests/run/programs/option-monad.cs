// Generic user-defined conversions in lambdas and queries.
using System;
using System.Collections.Generic;
using System.Linq;

public readonly struct None { }
public readonly struct Option<T>
{
    readonly T value; readonly bool some;
    Option(T v) => (value, some) = (v, true);
    public static implicit operator Option<T>(T v) => v is null ? default : new(v);
    public static implicit operator Option<T>(None _) => default;
    public static Option<T> operator |(Option<T> a, Option<T> b) => a.some ? a : b;
    public static bool operator true(Option<T> a) => a.some;
    public static bool operator false(Option<T> a) => !a.some;
    public R Match<R>(Func<T, R> Some, Func<R> None) => some ? Some(value) : None();
    public Option<R> Select<R>(Func<T, R> f) => Match<Option<R>>(v => f(v), () => default);
    public Option<T> Where(Predicate<T> p) => some && p(value) ? this : new None();
    public Option<R> SelectMany<U, R>(Func<T, Option<U>> f, Func<T, U, R> g) => Match(v => f(v).Select(u => g(v, u)), () => new None());
    public override string ToString() => Match(None: () => "None", Some: v => $"Some({v})");
}
static class Program
{
    static Option<int> Int(string s) => int.TryParse(s, out var n) ? n : new None();
    static Option<V> Find<K, V>(this IReadOnlyDictionary<K, V> d, K key) => d.TryGetValue(key, out var v) ? v : default(Option<V>);
    static Func<A, R> Memoize<A, R>(this Func<A, R> f) { var cache = new Dictionary<A, R>(); return a => cache.TryGetValue(a, out var r) ? r : cache[a] = f(a); }

    static void Main()
    {
        var settings = new Dictionary<string, string> { ["w"] = "4", ["h"] = "5", ["d"] = "x" };
        foreach (var other in "h d z".Split())
            Console.WriteLine(from ws in settings.Find("w") from w in Int(ws) from hs in settings.Find(other) from h in Int(hs) let area = w * h where area > 1 select (w, h, area));
        Console.WriteLine((Int("?") || Int("2") || 3) + " " + (Int("1") ? "yes" : "no"));
        Func<(int n, int k), long> choose = null;
        choose = Memoize(((int n, int k) p) => p.k == 0 || p.k == p.n ? 1L : choose((p.n - 1, p.k - 1)) + choose((p.n - 1, p.k)));
        Console.WriteLine(choose((50, 25)));
    }
}

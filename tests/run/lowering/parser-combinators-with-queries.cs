internal delegate (T Value, string Left)? Parser<T>(string input);
static class Parse
{
    public static Parser<char> Char(Predicate<char> test) => s => s is [var c, .. var rest] && test(c) ? (c, rest) : null;
    public static Parser<U> Select<T, U>(this Parser<T> p, Func<T, U> f) => s => p(s) is var (v, rest) ? (f(v), rest) : null;
    public static Parser<V> SelectMany<T, U, V>(this Parser<T> p, Func<T, Parser<U>> next, Func<T, U, V> join) =>
        s => p(s) is { } a && next(a.Value)(a.Left) is { } b ? (join(a.Value, b.Value), b.Left) : null;
    public static Parser<T> Or<T>(this Parser<T> a, Func<Parser<T>> b) => s => a(s) ?? b()(s);
    public static Parser<List<T>> Many<T>(this Parser<T> p) => s => { List<T> all = []; while (p(s) is var (v, rest)) { all.Add(v); s = rest; } return (all, s); };
}
class Program
{
    static void Main()
    {
        Parser<int> sum = null;
        var number = from first in Parse.Char(char.IsDigit) from more in Parse.Char(char.IsDigit).Many() let text = first + string.Concat(more) select int.Parse(text);
        var atom = number.Or(() => from _ in Parse.Char(c => c == '(') from n in sum from __ in Parse.Char(c => c == ')') select n);
        sum = from head in atom from tail in (from op in Parse.Char("+-".Contains) from n in atom select op == '+' ? n : -n).Many() select head + tail.Sum();
        foreach (var text in new[] { "12+(3-40)+5", "(1", "7x" }) Console.WriteLine(sum(text)?.ToString() ?? "error");
    }
}

// Queries over a delegate type that returns nullable tuples.
using System;
using System.Collections.Generic;
using System.Linq;

public delegate (T Value, string Remainder)? Parser<T>(string input);

public static class Parse
{
    public static Parser<T> Return<T>(T value) => s => (value, s);
    public static Parser<char> Char(Func<char, bool> test) => s => s.Length > 0 && test(s[0]) ? (s[0], s[1..]) : null;
    public static Parser<char> Char(char c) => Char(x => x == c);
    public static Parser<V> SelectMany<T, U, V>(this Parser<T> p, Func<T, Parser<U>> next, Func<T, U, V> join) =>
        s => p(s) is var (a, rest) && next(a)(rest) is var (b, last) ? (join(a, b), last) : null;
    public static Parser<U> Select<T, U>(this Parser<T> p, Func<T, U> f) => p.SelectMany(Return, (a, _) => f(a));
    public static Parser<T> Or<T>(this Parser<T> a, Parser<T> b) => s => a(s) ?? b(s);
    public static Parser<T> Ref<T>(Func<Parser<T>> p) => s => p()(s);
    public static Parser<IEnumerable<T>> Many<T>(this Parser<T> p) => p.Many1().Or(Return(Enumerable.Empty<T>()));
    public static Parser<IEnumerable<T>> Many1<T>(this Parser<T> p) => from x in p from xs in p.Many() select xs.Prepend(x);
    public static Parser<T> Chain<T>(this Parser<T> p, Parser<Func<T, T, T>> op) =>
        from first in p
        from rest in (from f in op from y in p select (f, y)).Many()
        select rest.Aggregate(first, (x, step) => step.f(x, step.y));
}

class Program
{
    static Parser<Func<double, double, double>> Op(char c, Func<double, double, double> f) => Parse.Char(c).Select(_ => f);
    static readonly Parser<double> Number = from ds in Parse.Char(char.IsDigit).Many1() select double.Parse(string.Concat(ds));
    static readonly Parser<double> Factor = Number.Or(from l in Parse.Char('(') from e in Parse.Ref(() => Sum) from r in Parse.Char(')') select e);
    static readonly Parser<double> Term = Factor.Chain(Op('*', (a, b) => a * b).Or(Op('/', (a, b) => a / b)));
    static readonly Parser<double> Sum = Term.Chain(Op('+', (a, b) => a + b).Or(Op('-', (a, b) => a - b)).Or(Op('^', Math.Pow)));

    static void Main()
    {
        foreach (var s in new[] { "1+2*3", "(1+2)*(7-3)/8", "2^10x", "+" })
            Console.WriteLine(Sum(s)?.ToString() ?? "no parse");
    }
}

// Delegate types that take and return themselves.
using System;
using System.Linq;

delegate Church Church(Church f);
delegate Func<A, R> Recursive<A, R>(Recursive<A, R> self);

static class Program
{
    static Func<A, R> Y<A, R>(Func<Func<A, R>, Func<A, R>> f)
    {
        Recursive<A, R> r = self => a => f(self(self))(a);
        return r(r);
    }
    static readonly Church Zero = _ => x => x;
    static Church Next(this Church n) => f => x => f(n(f)(x));
    static Church Times(this Church m, Church n) => f => m(n(f));
    static int ToInt(this Church n) { int count = 0; n(x => { count++; return x; })(null); return count; }
    static Func<A, C> Then<A, B, C>(this Func<A, B> f, Func<B, C> g) => x => g(f(x));
    static Func<A, Func<B, R>> Curry<A, B, R>(Func<A, B, R> f) => a => b => f(a, b);

    static void Main()
    {
        var factorial = Y<int, long>(f => n => n <= 1 ? 1 : n * f(n - 1));
        Console.WriteLine(string.Join(", ", Enumerable.Range(1, 8).Select(factorial)));
        Church three = Zero.Next().Next().Next();
        Console.WriteLine("{0} {1}", three.Times(three.Next()).ToInt(), three(three).ToInt());
        Console.WriteLine(factorial.Then(x => x / 7.0).Then(Math.Floor).Then(Curry<string, double, string>((s, d) => s + d)("="))(6));
    }
}

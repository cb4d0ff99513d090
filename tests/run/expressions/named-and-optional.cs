// Arguments run as written; defaults come from the static type; params takes what is left.
using System.Runtime.CompilerServices;
F(c: T(1), a: T(2));
F(T(3), c: T(4), b: T(5));
F(a: T(6), T(7));
G(); G(1); G(1, 2, 3); G(rest: 4); G(rest: new[] { 5, 6 }, first: 7); G(1, null);
H(); H(null); H(1, "a"); H(new string[] { "x", "y" }); H(new int[] { 1, 2 }); H((object)null);
Base b = new Derived();
b.M(); ((Derived)b).M(); ((Derived)b).M(y: 9); b.M(x: 8);
Defaults();
Where(1 + 2 > 2);
int v = 1;
Swap(b: ref v, a: v++);
Console.WriteLine(v + " " + new Derived()[column: 1] + new Derived()[2, 3]);
static int T(int n) { Console.Write(n); return n; }
static void F(int a, int b = -1, int c = -2) => Console.WriteLine($" {a} {b} {c}");
static void G(int first = 0, params int[] rest) => Console.WriteLine($"{first} {rest?.Length}");
static void H(params object[] all) => Console.WriteLine(all == null ? "null" : all.GetType().Name + all.Length);
static void Swap(int a, ref int b) => b += a * 10;
static void Defaults(decimal m = 1.50m, int? n = 3, DayOfWeek? d = DayOfWeek.Friday, string s = null, DateTime t = default,
                     double x = 1, object o = null, char c = 'c', long? none = null, nint p = 4, TimeSpan span = new()) =>
    Console.WriteLine($"{m} {n} {d} {s} {t.Ticks} {x} {o} {c} {none} {p} {span}");
static void Where(bool test, [CallerArgumentExpression(nameof(test))] string text = "", [CallerLineNumber] long line = 0,
                  [CallerMemberName] string member = "") => Console.WriteLine($"{text} {line} {member}");
class Base { public virtual void M(int x = 1) => Console.WriteLine("base"); }
class Derived : Base
{
    public override void M(int y = 2) => Console.WriteLine(y);
    public int this[int row = 5, int column = 6] => row * 10 + column;
}

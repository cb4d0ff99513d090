delegate void Swap<T>(ref T a, ref T b);
delegate bool Parser(string s, out int value, int fallback = 7);
delegate int Total(params int[] xs);
delegate ref int Picker(int[] xs);
delegate long Wide(in (long a, long b) pair);
delegate Self Self(int x);
struct Point { public int X; public int Get() => X; public override string ToString() => "p" + X; }
class Base { public virtual string Who() => "base"; }
class Sub : Base { public override string Who() => "sub"; public Func<string> Up() => base.Who; }
static class Program
{
    static void Exchange<T>(ref T a, ref T b) { T t = a; a = b; b = t; }
    static string Shout(this string s) => s + "!";
    static Self Chain(int x) { Console.Write(x); return Chain; }
    static Func<string> Of<T>(T x) => x.ToString;
    static void Main()
    {
        int a = 1, b = 2; Swap<int> s = Exchange; s(ref a, ref b);
        Parser p = delegate (string t, out int v, int f) { v = f; return false; }; p("", out int r);
        Total total = xs => xs.Length; int[] all = { 1 }; Picker pick = xs => ref xs[0]; pick(all) = 9;
        Wide w = (in (long a, long b) x) => x.a * x.b;
        Chain(1)(2)(3);
        var pt = new Point { X = 4 }; Func<int> get = pt.Get; pt.X = 5;
        Func<string> ext = "hey".Shout, who = new Sub().Who;
        Console.WriteLine($" {a}{b} {r} {total(1, 2)} {all[0]} {w((3, 4))} {get()} {ext()} {who()} {new Sub().Up()()} {Of(pt)()}");
        Console.WriteLine(new Func<int>(get)() + " " + (get == new Func<int>(get)));
    }
}

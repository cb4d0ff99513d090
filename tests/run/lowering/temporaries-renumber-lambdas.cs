// Constructs that need a temporary are scopes to Roslyn, which changes how lambdas are numbered.
class Holder
{
    public Func<int> P { get; set; }
    public int N;
    public Holder() { }
    public Holder(Func<int> f) => P = f;
    public Holder Next(Func<int> f) => this;
}
record Wrapped(Func<int> F);
class Program
{
    static int total;
    static int Call(Func<int> f) => total = total * 3 % 1000 + f();
    static Holder Make(Func<int> f) => new Holder(f);
    static int? Maybe(Func<int> f) => f();
    static string Text(Func<int> f) => f().ToString();
    static (int, int) Pair(Func<int> f) => (f(), 2);
    static int[] Items(Func<int> f) => new[] { f(), 2 };
    static void Two(int a, int b) { }
    static void Out(Func<int> f, out int x) => x = f();
    static void A() { _ = new Holder(() => 1) { N = 1 }; Call(() => 2); }
    static void B() { List<Func<int>> l = [() => 1]; Func<int>[] a = [() => 3]; Call(() => 2); }
    static void C() { _ = $"a{Call(() => 1)}"; _ = $"a{Text(() => 3)}"; Call(() => 2); }
    static void D(char c) { _ = Text(() => 1) + c; _ = "a" + Call(() => 3); Call(() => 2); }
    static void E() { Two(b: Call(() => 1), a: total++); Two(b: Call(() => 3), a: 1); Call(() => 2); }
    static void F(Holder h, int x) { h.N += Call(() => 1); x += Call(() => 3); total += Call(() => 4); h.P += () => 5; Call(() => 2); }
    static void G(Holder h) { h?.Next(() => 1); Make(() => 3).N++; h.P ??= () => 4; Call(() => 2); }
    static void H(int? x) { total = x ?? Call(() => 1); total = Maybe(() => 3) ?? 3; x += Call(() => 4); Call(() => 2); }
    static void I() { if (Make(() => 1) is { N: 1 }) total++; if (Make(() => 3) is Holder h) total++; if (Call(() => 4) is 3) total++; Call(() => 2); }
    static void J(int x) { total = Call(() => 1) + x switch { 1 => 2, _ => 3 }; if (x is 3 or 5 && Call(() => 3) > 0) total++; Call(() => 2); }
    static void K(int x) { switch (x) { case 1: Call(() => 1); break; } switch (total) { case 1: Call(() => 3); break; } Call(() => 2); }
    static void L() { var (a, b) = Pair(() => 1); var t = (Call(() => 3), 3); _ = Pair(() => 4) == (1, 2); Call(() => 2); }
    static void M(Wrapped w) { w = w with { F = () => 1 }; _ = new { X = Call(() => 3) }; Call(() => 2); }
    static void N() { using (new StringWriter()) Call(() => 1); lock (typeof(Program)) Call(() => 3); using var d = new StringWriter(); Call(() => 2); }
    static void O() { Out(() => 1, out _); total += Items(() => 3)[^1]; _ = Text(() => 4)[1..]; Call(() => 2); }
    static void P() { for (int i = 0; Call(() => 1) < 0; Call(() => 3)) Call(() => 2); while (Call(() => 4) < 0) Call(() => 5); }
    static void Q() { try { Call(() => 1); } catch (Exception) { Call(() => 3); } { const int k = 1; Call(() => k); } Call(() => 2); }
    static void Main()
    {
        A(); B(); C(); D('c'); E(); F(new Holder(), 1); G(new Holder()); H(null); I(); J(3); K(1); L(); M(new Wrapped(null)); N(); O(); P(); Q();
        Console.WriteLine(total);
    }
}

class Base { public Base(int x, out int y) { y = x + 1; } public Base(Func<int> f) { Console.WriteLine(f()); } public Base(params object[] xs) { Console.WriteLine(xs.Length); } }
class A : Base { public A(int x) : base(x, out var y) { Console.WriteLine(y); } public A(string s) : base(() => s.Length) { s = ""; } public A() { } public A(bool b) : base(b ? 1 : throw new Exception(), b is var c, c) { } }
class F { static int n; int a = int.TryParse("4", out var v) ? v : 0; Func<int> f = () => ++n; int[] xs = { n, n + 1 }; public F() { } public F(int x) { a += x + f() + xs[1]; } public int A => a; }
struct S { public int X, Y; public S(int x) { X = x; } public S(int x, int y) : this(x) { Y = y; } public S(string s) { this = new S(s.Length, X); } public int Z { get; } = 3; }
class Program
{
    static void Main()
    {
        new A(1); new A("abc"); new A(); new A(true);
        Console.WriteLine(new F(1).A);
        var s = new S(5, 6); s = new S(s.Y); Console.WriteLine(s.X + " " + s.Y + " " + new S("ab").X + s.Z + new S().Z);
    }
}

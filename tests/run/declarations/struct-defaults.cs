struct A { public int X = 1; public string S; public A() { S = "ctor"; } public A(int unused) { } public A(bool b) : this() { X++; } }
struct B { public int Y; public A Inner; public int P { get; } public event Action E; public B(int y) { if (y > 0) Y = y; } public B(string s) : this() { P = s.Length; } }
record struct R(int N) { public int M = 7; public R() : this(3) { } }
class Program
{
    static void Opt(B b = new B(), A a = default) => Console.WriteLine(b.Y + " " + a.X);
    static void Main()
    {
        B b = new B(5); b = new B(0); var arr = new A[1]; A? n = new(); Opt();
        for (int i = 1; i >= 0; i--) { var t = new B(i); Console.Write(t.Y); }
        Console.WriteLine($" {b.Y} {new A(0).X}{new A(0).S} {new A(true).X} {arr[0].X} {n.Value.S} {new B("ab").P} {new B(1).Inner.X} {new R()} {default(R)} {Activator.CreateInstance<A>().S} {(new A() with { X = 4 }).X}");
    }
}

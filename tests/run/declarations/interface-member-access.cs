interface I
{
    protected int Hidden(); internal int Inner { get; } public static event Action Static; private static int count = 2;
    protected static int Next() => count++; int Run() { Static?.Invoke(); return Hidden() + Inner + Next(); }
    public int Settable { get => 1; private set { } } static int operator +(I a, I b) => a.Run() + b.Run();
    event Action E { add => value(); remove { } } virtual int this[int i] => i; class Nested : I { int I.Hidden() => Next(); int I.Inner => 5; }
}
class C : I { public int Hidden() => 1; public int Inner => 10; }
class Program { static void Main() { I a = new C(), b = new I.Nested(); I.Static += () => Console.Write("s"); a.E += () => Console.Write("e"); Console.WriteLine(a + b + a[3] + a.Settable); } }

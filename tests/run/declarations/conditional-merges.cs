interface I { } class A : I { } class B : I { } class C : A { } class D : A { } struct S : I { }
class Program
{
    static string N(object o) => o?.GetType().Name ?? "null"; static string J(I i) => N(i); static string E(IEnumerable<I> e) => N(e);
    static T Pick<T>(bool b, T x) where T : class, I => b ? x : null;
    static I Gen<T, U>(bool b, T t, U u) where T : I where U : I => b ? t : u;
    static void Main(string[] args)
    {
        bool t = args.Length == 0; A a = null; B b = new B(); I none = null;
        Console.WriteLine(J(t ? new A() : new B()) + J(t ? (I)new S() : b) + J((I)a ?? b) + J(none ?? a ?? (I)b) + N(t ? new C() : new D()) + E(t ? new A[0] : new List<B>()));
        Console.WriteLine(J(args.Length switch { 0 => new S(), 1 => b, _ => a }) + N(Pick(t, b)) + J(Gen(t, new S(), b)) + N(t ? 1 : "s") + N(t ? (I[])new A[0] : new B[0]));
        Func<I> f = t ? (Func<I>)new Func<A>(() => new A()) : new Func<B>(() => b); IComparable c = t ? 1 : DayOfWeek.Monday;
        Console.WriteLine(N(f()) + c);
    }
}

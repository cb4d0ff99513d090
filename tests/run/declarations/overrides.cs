abstract class A
{
    public virtual string F() => "A.F";
    public abstract A Copy();
    public virtual object Tag => "tag";
    public virtual int P { get; protected set; } = 1;
    public virtual string G<T>(T? x) where T : struct => "A.G";
    public abstract string H<T>(T x) where T : IComparable<T>;
    public virtual int In(in int x) => x;
    public virtual event Action E;
    public void Raise() => E?.Invoke();
}
class B : A
{
    public override string F() => "B.F" + base.F();
    public override B Copy() => new B();
    public override string Tag => "narrow";
    public override int P { get => base.P + 10; }
    public override string G<U>(U? x) => "B.G" + x.HasValue;
    public override string H<U>(U x) => "B.H" + x.CompareTo(x);
    public override int In(in int x) => x + 1;
    public override event Action E { add { Console.WriteLine("add"); base.E += value; } remove { } }
    public void Set() => P = 5;
}
class C : B { public new virtual string F() => "C.F"; public override C Copy() => new C(); }
sealed class D : C { public sealed override string F() => "D.F"; }
class Program
{
    static void Main()
    {
        D d = new D(); A a = d; C c = d;
        Console.WriteLine(a.F() + " " + c.F() + " " + d.F());
        Console.WriteLine(a.Copy().GetType().Name + " " + a.Tag + " " + d.Tag.Length);
        d.Set();
        Console.WriteLine(a.P + " " + a.G<int>(null) + " " + a.H("x") + " " + a.In(4));
        a.E += () => Console.WriteLine("raised");
        a.Raise();
    }
}

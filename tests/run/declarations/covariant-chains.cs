abstract class A { public abstract object P { get; } public virtual A M() => this; public virtual IEnumerable<object> L<T>() => null; public virtual object this[int i] => 0; }
class B : A { public override IComparable P => 1; public override B M() => this; public override List<string> L<T>() => [typeof(T).Name]; public override string this[int i] => "b"; }
class C : B { public override string P => "c"; public override B M() => new B(); }
class D : C { public override D M() => (D)this; public override string P => base.P + "d"; }
class G<T> where T : class { public virtual object Get() => null; } class H<T> : G<T> where T : class, new() { public override T Get() => new T(); }
class Program
{
    static void Main()
    {
        D d = new D(); A a = d; B b = d; Func<A> f = a.M; Func<D> g = d.M;
        Console.WriteLine($"{a.P} {b.P} {a.M()} {b.M()} {((A)new C()).M()} {f()} {g()} {a.L<int>().First()} {d.L<int>().Count} {a[0]} {d[0].Length} {((G<C>)new H<C>()).Get()}");
    }
}

class Entity { public int Id; public virtual string Name => "entity"; }
interface IReset { void Reset(); }
struct Clock : IReset { public int T; public void Reset() => T = 12; }
class Repository<T, K> where T : Entity, IComparable<K>, new() where K : struct
{
    public T Create(int id) { var t = new T { Id = id }; t.Id++; return t; }
    public bool Has(T t, K? k) => t != null && k.HasValue && t.CompareTo(k.Value) == 0;
    public U Narrow<U>(T t) where U : class, T => t as U;
}
class User : Entity, IComparable<int> { public override string Name => "user"; public int CompareTo(int o) => Id - o; }
class Admin : User { }
class Program
{
    static T Reset<T>(T x) where T : IReset { x.Reset(); return x; }
    static D Twice<D>(D d) where D : Delegate => (D)Delegate.Combine(d, d);
    static B Up<A, B>(A a) where A : B => a;
    static string Kind<T>(T x) => x == null ? "null" : x is int n ? "int" + n : default(T) is null ? "reference" : "value";
    static T? OrNothing<T>(bool b, T x) where T : notnull => b ? x : default;
    static void Throw<E>() where E : Exception, new() => throw new E();
    static void Main()
    {
        var r = new Repository<User, int>(); var u = r.Create(1);
        Console.WriteLine($"{u.Name} {r.Has(u, 2)} {r.Has(u, null)} {r.Narrow<Admin>(u) == null} {Reset(new Clock()).T}");
        Twice<Action>(() => Console.Write("x"))();
        Console.WriteLine($"{Up<int, object>(1)} {Up<Clock, IReset>(default)} {Kind<int?>(null)} {Kind<int?>(2)} {Kind("")} {Kind(1.0)} {OrNothing(false, 3)}");
        try { Throw<FormatException>(); } catch (FormatException) { Console.WriteLine("thrown"); }
    }
}

abstract class Base<T, U>
{
    public virtual string M(T x) => "T";
    public virtual string M(int x) => "int";
    public abstract V Convert<V>(U u) where V : T;
    public virtual IEnumerable<T> Items() { yield break; }
}
class Middle<U> : Base<IComparable, U>
{
    public override string M(IComparable x) => "middle " + base.M(x);
    public override V Convert<V>(U u) => (V)(object)u;
}
class Leaf : Middle<int>
{
    public override W Convert<W>(int u) { W w = base.Convert<W>(u + 1); Func<int> f = () => w.CompareTo(0); Console.WriteLine(f()); return w; }
    public override IEnumerable<IComparable> Items() { foreach (var x in base.Items()) yield return x; yield return "leaf"; }
}
abstract class Holder<T> { public abstract string Show<V>(V v) where V : T; }
class IntHolder : Holder<int> { public override string Show<V>(V v) { object o = v; return o + "!"; } }
class Node<T> where T : Node<T> { public T Next; public T Self => (T)this; public int Depth() => Next == null ? 0 : 1 + Next.Depth(); }
class Link : Node<Link> { }
class Grow<T> { public static string Name(int n) => n == 0 ? typeof(T).ToString() : Grow<Grow<T>>.Name(n - 1); public static U Same<U>(T t, U u, int n) => n == 0 ? u : (U)(object)Grow<U>.Same(u, u, n - 1); }
class Program
{
    static void Main()
    {
        var leaf = new Leaf();
        Console.WriteLine(leaf.M(1) + " " + leaf.M("s") + " " + leaf.Convert<int>(4));
        foreach (var x in leaf.Items()) Console.WriteLine(x);
        Console.WriteLine(new IntHolder().Show(3) + new Link { Next = new Link() }.Self.Depth() + Grow<int>.Name(2) + Grow<int>.Same(1, "u", 2));
    }
}

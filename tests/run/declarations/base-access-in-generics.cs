class A<T> { protected T field; protected virtual T Get() => field; public virtual event Action<T> E; protected static int shared; public virtual U M<U>(U u) => u; protected void Raise() => E?.Invoke(field); }
class B<T> : A<T[]>
{
    protected override T[] Get() => null;
    public override U M<U>(U u) { Func<Func<U>> f = () => () => base.M(u); Func<U, U> g = base.M; return g(f()()); }
    public IEnumerable<int> Run() { base.field = new T[2]; A<T[]>.shared++; base.E += x => Console.WriteLine(x.Length); yield return base.Get().Length + shared; Raise(); }
    public async Task<int> Later() { await Task.Yield(); return base.Get().Length; }
}
struct P { public override bool Equals(object o) => base.Equals(o); public override int GetHashCode() => 1; public Func<string> F() => base.ToString; }
class Program { static void Main() { var b = new B<int>(); foreach (var x in b.Run()) Console.WriteLine(x); Console.WriteLine(b.M("m") + b.Later().Result + new P().Equals(new P()) + new P().F()()); } }

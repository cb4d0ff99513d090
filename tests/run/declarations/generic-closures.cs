class Cache<K, V> where K : IComparable<K> where V : class, new()
{
    public Func<K, IEnumerable<(K, U)>> Pairs<U>(U u) where U : struct, IEquatable<U>
    {
        IEnumerable<(K, W)> Local<W>(K k, W w) where W : struct { yield return (k, w); if (k.CompareTo(default) > 0) yield return (default, default(W?) ?? w); }
        return k => Local(k, u);
    }
    public static async Task<V> Make<X>(X x) where X : V { await Task.Yield(); Func<V> f = () => x ?? new V(); return f(); }
    public class Inner<Z> { public Func<string> Name<Y>() => () => typeof(K).Name + typeof(Z).Name + typeof(Y).Name; public object Anon<Y>(Y y) => new { y, z = default(Z) }; }
}
interface IOut<out T> { T Get(); Func<T> Later() => () => Get(); IEnumerable<T> Twice() { yield return Get(); yield return Get(); } }
class S : IOut<string> { public string Get() => "s"; }
class Program
{
    static void Main()
    {
        Console.WriteLine(string.Join(";", new Cache<int, object>().Pairs(2.5)(1)));
        Console.WriteLine(Cache<int, object>.Make<string>(null).Result);
        var i = new Cache<int, object>.Inner<byte>(); Console.WriteLine(i.Name<char>()() + i.Anon("y"));
        IOut<object> o = new S(); Console.WriteLine(o.Later()() + string.Concat(o.Twice()));
    }
}

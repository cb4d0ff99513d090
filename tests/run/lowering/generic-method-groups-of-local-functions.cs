class Program
{
    int seed = 2;
    static Func<T, string> Show<T>() { string Local(T t) => typeof(T).Name + t; return Local; }
    static Func<int, string> Static<T>() { static string Local<U>(U u) => typeof(T).Name + u; return Local; }
    static Func<int> Fixed<T>() { static int Local() => typeof(T).Name.Length; return Local; }
    Func<string, string> Instance<T>(T t) { string Local<U>(U u) => $"{seed}{u}"; string Other<U>(U u) => Local(u) + Local(t); return Other; }
    static IEnumerable<Func<T>> Deep<T>(T t)
    {
        IEnumerable<Func<T>> Middle<U>(U u) { async Task<T> Inner<V>(V v) { await Task.Yield(); Console.Write($"{u}{v}"); return t; } yield return () => Inner(1.5).Result; }
        return Middle("u");
    }
    static void Main()
    {
        Console.WriteLine(Show<int>()(1) + Static<string>()(2) + Static<byte>()(2) + Fixed<int>()() + Fixed<string>()() + new Program().Instance('c')("s"));
        foreach (var f in Deep(7)) Console.WriteLine(f());
    }
}

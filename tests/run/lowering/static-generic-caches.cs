class Cache<T> where T : new()
{
    public static readonly Func<T> Make = () => new T();
    public static int Uses;
    static Cache() { foreach (var step in new Action[] { () => Uses += 1, () => Uses *= 10 }) step(); }
    public class Keyed<K>
    {
        public static Func<K, (K, T)> Pair { get; } = key => { Uses++; return (key, Make()); };
        public Func<V, Func<K, string>> Show<V>() => v => k => $"{v}{Pair(k)}{GetType().Name}";
    }
}
struct Adder<T>(Func<T, T, T> add) { public readonly T All(params IEnumerable<T> items) { var f = add; return items.Aggregate((a, b) => f(a, b)); } }
class Program
{
    static void Main()
    {
        Console.WriteLine(new Cache<int>.Keyed<string>().Show<char>()('c')("k") + Cache<int>.Uses + Cache<double>.Uses);
        Console.WriteLine(new Adder<string>(string.Concat).All("a", "b", "c") + new Adder<int>(Math.Max).All(1, 9, 3));
    }
}

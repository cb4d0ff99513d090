class Tree<T>(T value, params Tree<T>[] children)
{
    public R Fold<R>(Func<T, IEnumerable<R>, R> f) => f(value, children.Select(c => c.Fold(f)));
    public IEnumerable<(T Value, int Depth)> Walk(int depth = 0) => children.SelectMany(c => c.Walk(depth + 1)).Prepend((value, depth));
    public Tree<U> Map<U>(Converter<T, U> f) => new(f(value), Array.ConvertAll(children, c => c.Map(f)));
    public static implicit operator Tree<T>(T leaf) => new(leaf);
}
static class Compose
{
    public static Func<A, C> Then<A, B, C>(this Func<A, B> f, Func<B, C> g) => a => g(f(a));
    public static Comparison<T> By<T, K>(Func<T, K> key, Comparison<T> next = null) where K : IComparable<K> => (a, b) => key(a).CompareTo(key(b)) is var order and not 0 ? order : next?.Invoke(a, b) ?? 0;
}
class Program
{
    static void Main()
    {
        var tree = new Tree<int>(1, new Tree<int>(2, 30, 4), 5);
        Func<int, int> square = n => n * n;
        var items = tree.Map(square.Then(n => n.ToString()).Invoke).Walk().ToList();
        items.Sort(Compose.By(((string Value, int Depth) p) => -p.Depth, Compose.By<(string Value, int), string>(p => p.Value)));
        Console.WriteLine(tree.Fold<string>((v, kids) => kids.Any() ? $"{v}({string.Join(" ", kids)})" : $"{v}") + " " + string.Join("", items));
    }
}

static class Extensions
{
    extension<T>(IEnumerable<T> items)
    {
        public bool IsEmpty => !items.Any();
        public IEnumerable<U> Mapped<U>(Func<T, U> f) { foreach (T x in items) yield return f(x); }
        public static IEnumerable<T> operator +(IEnumerable<T> a, IEnumerable<T> b) => a.Concat(b);
    }
    extension(string) { public static string Stars(int n) => new('*', n); public static int Answer => 42; }
    extension(ref int n) { public void Bump() => n++; }
    public static int Old(this string s) => s.Length;
}
class Total
{
    public int Value;
    public void operator +=(int x) => Value += x;
    public void operator ++() => Value++;
}
class Program
{
    static void Main()
    {
        IEnumerable<int> a = [1, 2];
        int n = 1; n.Bump();
        Console.WriteLine(a.IsEmpty + " " + string.Join(",", (a + a).Mapped(x => x * n)) + string.Stars(3) + string.Answer + "ab".Old());
        Console.WriteLine(Extensions.get_IsEmpty(a));
        var t = new Total(); t += 4; t++;
        Console.WriteLine(t.Value);
    }
}

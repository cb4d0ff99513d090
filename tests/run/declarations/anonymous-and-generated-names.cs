class Program
{
    delegate void D(ref int x);
    class Nested<T> { public object Make(T t) => new { t, Inner = new { Count = 1 }, Empty = new { } }; }
    static void Main()
    {
        var a = new Nested<int>().Make(1); var b = new { t = 1, Inner = new { Count = 1 }, Empty = new { } };
        var f = (ref int x, int y = 2) => x += y; var g = (params string[] s) => s.Length; int v = 1;
        Console.WriteLine($"{a} {a.Equals(b)} {b with { t = 2 }} {f(ref v)} {g("a", "b")} {typeof(D).FullName} {typeof(Nested<int[]>[]).Name} {typeof(int?).Name} {typeof(void)}");
    }
}

using System.Runtime.CompilerServices;
[assembly: Mark("assembly")]
[module: Mark]
[AttributeUsage(AttributeTargets.All, AllowMultiple = true)] class Mark : Attribute { public Mark(object o = null) { } public Mark(E[] es, Type[] ts = null) { } public E Kind { get; set; } }
enum E : byte { [Mark(E.A)] A, [Mark(new[] { E.A, E.B }, new[] { typeof(int[,]), typeof(C<int>.D), null })] B }
[type: Mark(Kind = E.B)] class C<[typevar: Mark] T>
{
    [return: Mark] [Mark(nameof(T))] public delegate int D([param: Mark(1L)] int x);
    [event: Mark] [method: Mark] [field: Mark] public event Action Ev;
    [Mark(new object[] { 1, "s", new[] { 1.0 }, E.A })] public C() { }
    public int P { [method: Mark] [return: Mark] get; [param: Mark] set; }
    [Mark(nameof(x))] public void M<[Mark] U>([Mark(nameof(U))] int x) { [Mark(K)] int L([Mark] int y) => y; Func<int, int> f = [Mark] [return: Mark] ([Mark] z) => z; Console.WriteLine(L(x) + f(x)); }
    const string K = "k";
}
[method: Mark] record R([Mark] [property: Mark] int X);
class Program { [SkipLocalsInitLike] static void Main() { new C<int>().M<int>(new R(2).X); } class SkipLocalsInitLikeAttribute : Attribute { } }

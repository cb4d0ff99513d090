interface ICount { int Next(); }
ref struct Walker(Span<int> xs) : ICount, IDisposable { Span<int> xs = xs; int i; public int Next() => xs[i++]; public void Dispose() => Console.WriteLine("disposed"); }
readonly ref struct View { readonly ref readonly int r; public View(ref readonly int x) { r = ref x; } public int V => r; }
struct Buf { int a; [System.Diagnostics.CodeAnalysis.UnscopedRef] public ref int A => ref a; public readonly int B { get => a; set { } } }
class Program
{
    static int Two<T>(T w) where T : ICount, IDisposable, allows ref struct { using (w) return w.Next() + w.Next(); }
    static void Main()
    {
        Func<Span<int>, int> f = s => s.Length;
        int x = 1; var v = new View(in x); x = 2; var b = new Buf(); b.A = 4;
        Console.WriteLine(Two(new Walker([3, 4])) + " " + f([1]) + v.V + b.B);
    }
}

struct Ticks { public struct E : IDisposable { int n; public bool MoveNext() => ++n < 3; public int Current => n; public void Dispose() => Console.Write($"disposed{n} "); } public E GetEnumerator() => new(); }
ref struct Cursor(Span<int> items) { Span<int> items = items; int i = -1; public Cursor GetEnumerator() => this; public bool MoveNext() => ++i < items.Length; public ref int Current => ref items[i]; public void Dispose() => Console.Write("ref "); }
static class Extensions { public static IEnumerator<int> GetEnumerator(this Range r) { for (int i = r.Start.Value; i < r.End.Value; i++) yield return i; } }
struct Mutable { public int N; public void Bump() => N++; }
class Program
{
    static IEnumerable<int> Through<T>(T source) where T : IEnumerable<int> { foreach (int n in source) foreach (int t in new Ticks()) yield return n * t; }
    static void Main()
    {
        foreach (int n in Through(new List<int> { 1, 2 })) Console.Write(n + " ");
        int[] items = { 1, 2, 3 };
        foreach (ref int item in new Cursor(items)) item *= 2;
        foreach (int item in items) { items = null; Console.Write(item); }
        foreach (byte b in 254..258) Console.Write(" " + b);
        foreach (string s in new System.Collections.ArrayList { "a", null }) Console.Write(s ?? "-");
        foreach (var m in new Mutable[1]) { m.Bump(); Action a = () => m.Bump(); a(); Console.Write(m.N); }
        foreach (double d in new int[2, 1, 2] { { { 1, 2 } }, { { 3, 4 } } }) Console.Write(d / 2 + " ");
        foreach (var x in new int[0, 3]) Console.Write("never");
        foreach (var (a, (b, _)) in new[] { (1, (2, 3)) }) Console.WriteLine(a + b);
    }
}

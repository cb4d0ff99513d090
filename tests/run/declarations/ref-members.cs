class Store { int[] a = { 1, 2, 3 }; static int shared; public ref int this[int i] => ref a[i]; public virtual ref readonly int First => ref a[0]; public static ref int Shared => ref shared; public Enumerator GetEnumerator() => new(a); public struct Enumerator(int[] a) { int i = -1; public bool MoveNext() => ++i < a.Length; public ref int Current => ref a[i]; } }
class Sub : Store { public override ref readonly int First => ref this[1]; }
interface IRef<T> { ref T Get(); } class Cell<T> : IRef<T> { T v; ref T IRef<T>.Get() => ref v; }
static class Program
{
    static ref T Max<T>(this ref T a, ref T b) where T : struct, IComparable<T> => ref a.CompareTo(b) > 0 ? ref a : ref b;
    static int Len(this in (int a, int b) p) => p.a + p.b;
    static void Main()
    {
        Store s = new Sub(); s[1] += 5; Store.Shared++; foreach (ref int x in s) x *= 2; IRef<string> r = new Cell<string>(); r.Get() ??= "set"; r.Get() += "!";
        int a = 1, b = 2; a.Max(ref b) = 9; ref int p = ref a; (p = ref b)++;
        Console.WriteLine($"{s.First} {Store.Shared} {r.Get()} {a} {b} {(1, 2).Len()}");
    }
}

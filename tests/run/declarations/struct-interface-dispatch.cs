interface I { int V { get; set; } int this[int i] { get; set; } event Action E; }
struct S : I, IDisposable, IEnumerable<int>
{
    int v; public int V { get => v; set => v = value; } public int this[int i] { get => v + i; set => v = value; }
    public event Action E { add => v += 100; remove { } }
    void IDisposable.Dispose() => Console.WriteLine("dispose " + v);
    public void Add(int x) => v += x;
    IEnumerator<int> IEnumerable<int>.GetEnumerator() { yield return v++; yield return v; }
    System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => null;
}
class C : I { public int V { get; set; } public int this[int i] { get => V; set => V = value; } public event Action E; }
class Holder<T> where T : I, new()
{
    public T F = new T(); readonly T r = new T(); static T s = new T(); T[] a = { new T() };
    public string Run() { F.V++; F[0] += 2; F.E += null; r.V++; s.V += 3; a[0].V = a[0][1]++; var t = new T { V = 7, [0] = 8 }; return $"{F.V} {r.V} {s.V} {a[0].V} {t.V}"; }
}
class Program
{
    static int Swap<T>(ref T x, T y) { x = y; return 5; }
    static int Order<T>(T x, T y) where T : I { T first = x; x.V = Swap(ref x, y); return first.V * 10 + x.V; }
    static void Main()
    {
        Console.WriteLine(new Holder<S>().Run() + " | " + new Holder<C>().Run());
        Console.WriteLine(Order(new S(), new S()) + " " + Order(new C(), new C()));
        using (var s = new S { 1, 2 }) { s.Add(4); foreach (int x in s) Console.WriteLine(x); }
        S? n = new S(); using (n) { }
    }
}

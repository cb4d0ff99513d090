interface IA { int F(); int P => 1; }
interface IB : IA { abstract int IA.P { get; } }
class Base : IA { public virtual int F() => 1; }
class Mid : Base, IB { int IA.P => 2; public override int F() => 2; }
class Late : Mid, IA { int IA.F() => 3; }
class Comparer : Comparer<int>, System.Collections.IComparer { public override int Compare(int a, int b) => b - a; }
class Own : List<int>, IEnumerable<int> { IEnumerator<int> IEnumerable<int>.GetEnumerator() { yield return 9; } }
interface IView { int At(in int i); ref readonly int First { get; } T Make<T>() where T : new(); }
struct View : IView { static int v = 7; public int At(in int i) => i; public ref readonly int First => ref v; public T Make<T>() where T : new() => new(); }
class Failure : Exception { public override string Message => "own"; public Failure() : base("x", null) { } }
class Program
{
    static void Main()
    {
        foreach (IA a in new IA[] { new Base(), new Mid(), new Late() }) Console.WriteLine(a.F() + " " + a.P);
        Console.WriteLine(((System.Collections.IComparer)new Comparer()).Compare(1, 2));
        foreach (int x in (IEnumerable<int>)new Own { 1 }) Console.WriteLine(x);
        IView view = new View();
        Console.WriteLine(view.At(2) + view.First + view.Make<int>() + new Failure().Message);
    }
}

interface IVisitor<R> { R Visit<T>(T x) where T : struct; R this[int i] { get; set; } event Action<R> Done; }
namespace Deep { interface I<T> { void M(T t); void M<U>(T t, U u); interface J { int P { get; init; } } } }
class Impl<R> : IVisitor<R>, IVisitor<R[]>, Deep.I<(int a, int b)>, Deep.I<int>.J
{
    R IVisitor<R>.Visit<T>(T x) { T? n = x; Func<string> f = () => n.ToString(); Console.WriteLine(f()); return default; }
    R[] IVisitor<R[]>.Visit<T>(T x) => new R[2];
    R IVisitor<R>.this[int i] { get => default; set { } }
    R[] IVisitor<R[]>.this[int i] { get => new R[i]; set { } }
    event Action<R> IVisitor<R>.Done { add => value(default); remove { } }
    public event Action<R[]> Done;
    void Deep.I<(int a, int b)>.M((int a, int b) t) => Console.WriteLine(t.b);
    async void Deep.I<(int a, int b)>.M<U>((int a, int b) t, U u) { await Task.CompletedTask; Console.WriteLine(u); }
    int Deep.I<int>.J.P { get; init; } = 4;
}
class Program
{
    static void Main()
    {
        var x = new Impl<int>(); IVisitor<int> a = x; IVisitor<int[]> b = x; Deep.I<(int, int)> c = x;
        a.Done += v => Console.WriteLine("done" + v);
        Console.WriteLine(a.Visit('c') + b.Visit(1).Length + b[3].Length + ((Deep.I<int>.J)x).P);
        c.M((1, 2)); c.M((1, 2), "u");
    }
}

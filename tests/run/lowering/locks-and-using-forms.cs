class Noisy(string name) : IDisposable { public void Dispose() => Console.Write($"~{name} "); }
struct Counted : IDisposable { public int N; public void Dispose() => Console.Write($"~{++N} "); }
class Program
{
    static readonly Lock gate = new();
    static void Generic<T>(T resource) where T : class, IDisposable { lock (resource) using (resource) Console.Write(Monitor.IsEntered(resource) + " "); }
    static IEnumerable<int> Declared() { using var a = new Noisy("a"); yield return 1; using Noisy b = new("b"), c = null; Func<Noisy> f = () => b; yield return 2; }
    static void Main()
    {
        lock (gate) Console.Write(gate.IsHeldByCurrentThread + " ");
        Console.Write(gate.IsHeldByCurrentThread + " ");
        Generic(new Noisy("g"));
        object monitor = new(), original = monitor;
        lock (monitor) monitor = null;
        Console.Write(Monitor.IsEntered(original) + " ");
        Func<int> read;
        using (var counted = new Counted()) read = () => counted.N;
        Console.Write(read() + " ");
        using (Counted? maybe = new Counted()) { }
        foreach (int n in Declared()) Console.Write(n + " ");
        Console.WriteLine();
    }
}

// Closures in initializers, primary constructors, extension blocks and generic code.
Console.WriteLine(new Sum(1, 2).Get() + new Child(3).Get() + new Passes(4).Read() + new Twice(5).Get() + new Twice().Get());
Console.WriteLine(3.Adder()(4) + new[] { 1, 2 }.Second() + string.Join("", new List<int> { 1, 2 }.Wrap("<")));
Console.WriteLine(Outer<string>.Inner.Make(1)("s") + Statics.Table[1](2) + Statics.Next() + Statics.Next() + Partial.A() + Partial.B());
Console.WriteLine(new Cached().Value() + Shadow.Run());
record Sum(int A, int B) { public Func<int> Get = () => A + B; }
class Parent(Func<int> read) { public Func<int> Read = read; }
class Child(int n) : Parent(() => 0) { public Func<int> Get { get; } = () => n * 2; }
class Passes(int n) : Parent(() => n++);
class Twice { public Func<int> Get = int.TryParse("6", out var six) ? () => six : null; public Twice() { } public Twice(int n) { Get += () => n; } }
class Cached { public Func<int> Value => field ??= () => 9; }
static class Extensions
{
    extension(int n) { public Func<int, int> Adder() => x => x + n; }
    extension<T>(T[] items) { public T Second() { Func<T> f = () => items[1]; return f(); } }
    public static List<string> Wrap<T>(this List<T> items, string mark) where T : struct => items.ConvertAll(item => mark + item).FindAll(static text => text.Length > 0);
}
class Outer<T> where T : class
{
    public static class Inner { public static Func<T, string> Make<U>(U u) => t => { List<(T Key, U)> both = [(t, u)]; string First() => both[0].Key.ToString(); return First() + u; }; }
}
static class Statics
{
    public static Func<int, int>[] Table = { x => x, x => -x };
    public static Func<int> Next = 0 is var count ? () => ++count : null;
}
partial class Partial { public static int A() => new Func<int>(() => 1)(); }
partial class Partial { public static int B() => new Func<int>(() => 2)(); }
class Shadow
{
    static int count = 10;
    static int Helper() => 100;
    public static int Run()
    {
        int total = 0;
        Func<int> usesField = () => count + total + Helper();
        { int Helper() => total + 1; total += Helper(); }
        Func<int> usesLocal;
        { int count = 1; usesLocal = () => count + total; }
        return usesField() + usesLocal();
    }
    public static int Merged(int total) { { int count = 1; Func<int> both = () => count + total + Shadow.count; return both(); } }
}
static class Defaults
{
    public static List<Func<int>> Listed = new() { () => 1, () => 2 };
    public static decimal Price() { decimal Of(decimal amount = 1.50m, char unit = '\n') => amount + unit; return Of(); }
}

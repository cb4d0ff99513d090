class Counter<T> { public static int N; static Counter() { Console.WriteLine("init " + typeof(T).Name); } public class Inner { public static string S = typeof(T).Name; } }
class A { public static int X = B.Y + 1; } class B { public static int Y = A.X + 1; static B() { } }
struct WithStatic { public static readonly WithStatic One = new WithStatic { V = 1 }; public static WithStatic[] All = { One }; public int V; }
interface IConfig { static int Level = 3; static IConfig() { Level++; } static int Twice() => Level * 2; }
static class Fails { public static int V = Throw(); static int Throw() => throw new InvalidOperationException("no"); static Fails() { } }
class Program
{
    static void Main()
    {
        Counter<int>.N++; Counter<string>.N++; Counter<int>.N++;
        Console.WriteLine(Counter<int>.N + Counter<byte>.Inner.S + B.Y + A.X + WithStatic.All[0].V + IConfig.Twice());
        try { Console.WriteLine(Fails.V); } catch (TypeInitializationException e) { Console.WriteLine(e.Message + e.InnerException.Message); }
    }
}

// What a simple name means: Color Color, hiding, outer types, aliases and static imports.
using static System.Math;
using static Tools;
using Pair = (int Left, int Right);
using Text = System.Text;
enum Color { Red, Green }
class Shade { public static Shade Dark = new(); public string Mix() => "instance"; public static string Mix(int x) => "static"; }
static class Tools { public static int Range(int a) => a; public const int Answer = 42; public class Nested { } }
interface IA { int V { get; } string M(int x); }
interface IB : IA { new string V { get; } string M(long x); }
class Both : IB { int IA.V => 1; string IB.V => "b"; public string M(int x) => "a"; public string M(long x) => "b"; }
class Base { public int Count = 1; protected static int Shared = 2; public string Item() => "method"; public class Inner { public int Z = 3; } }
class Program : Base
{
    Color Color { get; set; } = Color.Green;
    Shade Shade = Shade.Dark;
    new int Count() => 5;
    new string Item => "property";
    static int x = 10;

    class Deep { public int Get() => x + Shared + new Inner().Z; }

    static string FromStatic() => Color.Red + Shade.Mix(1);
    string Run() => Color.ToString() + Color.Red + Shade.Mix() + Shade.Mix(1) + Count() + base.Count + Item + Item();
    static string Generic<T>(T t) where T : Base, IA => t.Count + t.M(1) + t.V;
    class Mixed : Base, IA { public int V => 8; public string M(int x) => "m"; }

    static void Main()
    {
        Console.WriteLine($"{new Program().Run()} {FromStatic()} {new Deep().Get()} {Generic(new Mixed())}");
        IB b = new Both();
        Pair pair = (1, 2);
        Console.WriteLine($"{b.V} {((IA)b).V} {b.M(1)} {b.ToString()} {Max(1, 2L)} {Round(PI, 2)} {Range(Answer)} {new Nested()} {pair.Right}");
        { int x = 1; Func<int, int> f = x => x + Program.x; Console.WriteLine(f(x)); }
        int var = 1, nameof2 = 2, @class = 3, await = 4, _ = 5;
        _ = 6;
        Console.WriteLine($"{var + nameof2 + @class + await + _} {nameof(Color.Green)} {nameof(Shade.Dark.Mix)} {nameof(List<int>.Count)} {nameof(System.Text)} {nameof(List<>)}");
        Console.WriteLine(new Text.StringBuilder("t").Append(global::System.Int32.MaxValue).Append(typeof(Dictionary<,>).Name).Append(typeof(void)));
    }
}

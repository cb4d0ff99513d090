namespace A.B { partial class P { public int X = 1; } static class E { public static string Who(this int x) => "inner"; } }
namespace A
{
    static class E { public static string Who(this int x) => "outer"; public static string Who(this string x) => "text"; }
    namespace B { using System.Text; partial class P { public StringBuilder S = new("s"); public string W => 1.Who() + "".Who(); } }
    class Console { public static void WriteLine(object o) => System.Console.WriteLine("[" + o + "]"); }
    namespace System2 { class Math { } }
    class Program { static void Main() { var p = new B.P(); Console.WriteLine(p.X + p.W + p.S + 1.Who() + Math.Abs(-1) + typeof(global::A.B.P).Namespace + nameof(A.B) + Other.Use.Get()); } }
}
namespace Other { using static A.B.E; using M = System.Math; using Pair = System.Collections.Generic.KeyValuePair<string, int[]>; using Grid = int[,]; class Use { public static string Get() { Grid g = new int[1, 1]; return 2.Who() + M.Max(1, 2) + new Pair("k", null).Key + g.Rank; } } }

using System.Collections;
using static System.String;
using static System.Console;
using static System.Collections.Generic.EqualityComparer<int>;
using static System.Collections.Generic.List<int>;
using static System.Linq.Enumerable;
using Maybe = int?;
using Fn = System.Func<(int A, string B), int[]>;
using Sys = System;
namespace One { using Queue = System.Collections.Generic.Queue<int>; namespace Two { using Stack = Queue; class P { public static object Q() => new Stack(); } } }
namespace Three { using System.Collections.Generic; class List { } class P { public static string L() => new List() + " " + new List<int>().Count + new Stack().Count; } }
class Program
{
    static void Main()
    {
        Maybe m = null; Fn f = p => new[] { p.A }; Enumerator e = default; Sys::Int32 n = 1; Sys.Int64 l = 2;
        WriteLine(Join("-", One.Two.P.Q().GetType().Name, Three.P.L(), m.HasValue, f((1, ""))[0], Default.Equals(1, 1), e.Current, n + l, Range(1, 2).Sum(), IsNullOrEmpty(System.String.Empty)));
    }
}

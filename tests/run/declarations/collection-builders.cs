using System.Collections;
using System.Runtime.CompilerServices;
[CollectionBuilder(typeof(Bag), nameof(Bag.Create))]
class Bag<T>(T[] items) : IEnumerable<T> { public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)items).GetEnumerator(); IEnumerator IEnumerable.GetEnumerator() => GetEnumerator(); }
static class Bag { public static Bag<T> Create<T>(ReadOnlySpan<T> items) => new(items.ToArray()); }
class Duck { public Duck GetEnumerator() => this; int n; public bool MoveNext() => n++ < 2; public int Current => n; }
[InterpolatedStringHandler] struct Loud(int a, int b) { public string Text = ""; public void AppendLiteral(string s) => Text += s.ToUpper(); public void AppendFormatted<T>(T x) => Text += "<" + x + ">"; }
class Program
{
    static int Count(params Bag<int> b) => b.Count();
    static int Count2(params List<string> b) => b.Count;
    [OverloadResolutionPriority(1)] static string M(object o) => "object"; static string M(string s) => "string";
    static string Say(Loud l, [CallerArgumentExpression(nameof(l))] string e = "") => l.Text + e;
    [ModuleInitializer] internal static void Start() => Console.WriteLine("module");
    static void Main()
    {
        Bag<int> b = [1, .. new Duck()];
        Console.WriteLine(string.Join(",", b) + Count(1, 2) + Count2("a") + M("s") + Say($"a{1}"));
    }
}

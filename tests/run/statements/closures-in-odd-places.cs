// Closures where C# has no room for a statement, and names that moving code must keep.
using System.Text;
namespace Odd.Places;
class Base
{
    protected int level = 2;
    public virtual string Name => "base";
    public virtual string Say<T>(T x) => "base " + x;
}
class Derived<TKey>(int seed) : Base where TKey : IComparable<TKey>, new()
{
    static int env1 = 100;
    event Action Changed;
    public override string Name => "derived";
    public override string Say<T>(T x) { int n = 1; Func<string> f = () => base.Say(x) + base.Name + Name + n++ + level + seed + nameof(n); return f(); }
    public Func<int> this[int i] => () => i + env1;
    public Func<int> Value { get => () => level; set { Changed += () => level = value(); Changed(); } }
    public static Derived<TKey> operator +(Derived<TKey> a, int b) { Action bump = () => a.level += b; bump(); return a; }
    public IEnumerable<Func<TKey>> Keys() { for (int i = 0, j = 2; i < j; i++) { TKey key = new(); yield return () => i > 0 ? key : default; } }
}
record Pair(int A) { public Func<int> Get => () => A; }
record Lazy(int A) { static Func<int, int> twice = x => x * 2; public int B = twice(A); }
struct Cell { public int N; public int Twice() { int n = N; int Local() => n * 2; return Local(); } }
interface IGreeter { static string Hello(string who) { Func<string> f = () => "hi " + who; return f(); } }
static class Program
{
    static int Apply(Func<int> f) => f();
    static void Optional() { int total = 0; void Add(int by = 2, params int[] more) => total += by + more.Length; Add(); Add(1, 2, 3); void Named(int a, int b) => total += a - b; Named(b: 1, a: 5); Console.WriteLine(total); }
    static async Task Main()
    {
        var d = new Derived<int>(7);
        d.Value = () => 5; d += 1;
        Console.WriteLine(d.Say(1) + d[1]() + d.Value() + new Pair(3).Get() + new Lazy(2).B + new Cell { N = 4 }.Twice() + IGreeter.Hello("x"));
        foreach (var key in d.Keys()) Console.Write(key());
        var person = new { Name = "Ann", Age = 3 };
        var same = new { Name = "Ann", Age = 3 };
        Func<string> show = () => person + " " + person.Equals(same) + (person == same);
        Console.WriteLine(show());
        var (left, right) = (1, new StringBuilder("r"));
        int[] numbers = { 1, 2 }, others = { 3 }; int unset;
        (int x, string y) tuple = (1, "y");
        unset = 3;
        Console.WriteLine(Apply(() => left + numbers[1] + unset + tuple.x) + others.Length + right.ToString());
        object o = "text";
        if (o is not string { Length: var length } text) return;
        if (length > 0) Console.WriteLine(Apply(delegate { return text.Length; }));
        if (o != null) switch (o) { case string s: Console.WriteLine(Apply(() => s.Length)); break; }
        if (o != null) Console.WriteLine(o is string t ? Apply(() => t.Length) : 0);
        for (int i = 0; i < 2; Console.Write(int.TryParse("4", out var step) ? Apply(() => step + i++) : 0)) { }
        const int Big = int.MaxValue, Bigger = Big - 1;
        int one = 2;
        checked { try { Apply(() => Bigger + one); } catch (OverflowException) { Console.WriteLine("overflow"); } }
        Action twice = (Action)delegate { Console.Write("a"); } + new Action(() => Console.Write("b"));
        twice(); new Action(() => Console.Write(twice.GetInvocationList().Length))();
        Func<int, int, int> ignore = (_, _) => 1; Func<int, int> bare = delegate { return 2; };
        Func<Task<int>> later = async () => { await Task.Yield(); return one; };
        string @class = @"a
  b";
        Func<string> verbatim = () => @class + @"
    c";
        Console.WriteLine(ignore(0, 0) + bare(0) + await later() + verbatim());
        var byRef = (ref int n) => n++; byRef(ref one);
        int tries = 0;
    again:
        int copy;
        do if (int.TryParse("1", out var parsed)) tries += Apply(() => parsed); while (tries is var seen && Apply(() => seen) < 2);
        copy = tries;
        if (Apply(() => copy) < 4) goto again;
        Console.WriteLine($"{tries} {Apply(() => one)}");
        Optional();
    }
}

// The rules that rank applicable overloads.
class Program
{
    static string A(int x) => "int";
    static string A(uint x) => "uint";
    static string A(long x) => "long";
    static string A(double x) => "double";
    static string A(object x) => "object";
    static string B<T>(T x) => "T";
    static string B<T>(T[] x) => "T[]";
    static string B<T>(List<T> x) => "List";
    static string B(string x) => "string";
    static string C(Func<int> f) => "int";
    static string C(Func<double> f) => "double";
    static string C(Action f) => "action";
    static string D(int a, int b = 0) => "optional";
    static string D(int a, params int[] b) => "params";
    static string E(params int[] a) => "array";
    static string E(params ReadOnlySpan<int> a) => "span";
    static string F(in int a) => "in";
    static string F(int a) => "value";
    static string G(IEnumerable<int> a) => "enumerable";
    static string G(ReadOnlySpan<int> a) => "ros";
    static string G(Span<int> a) => "span";
    static string H(int? a) => "int?";
    static string H(long a) => "long";
    static string H(string a) => "string";
    static string I<T>(T a) where T : struct => "struct";
    static string I(object a) => "object";
    static string J(Func<Task> f) => "task";
    static string J<T>(Func<Task<T>> f) => "task of " + typeof(T).Name;
    static string J<T>(Func<T> f) => "plain";
    static string K(Func<string, int> f) => "string";
    static string K(Func<int[], long> f) => "array";
    static string L(Delegate d) => "delegate";
    static string L(object d) => "object";
    static int Zero() => 0;

    static void Main()
    {
        byte b = 1; int i = 1;
        Console.WriteLine($"{A(b)} {A('c')} {A(1f)} {A(1UL)} {A(1m)} {A(3000000000)} {A(null)} {A((sbyte)1)}");
        Console.WriteLine($"{B(1)} {B(new[] { 1 })} {B(new List<int>())} {B("s")} {B<string>("s")} {B(null)}");
        Console.WriteLine($"{C(() => 1)} {C(() => 1.0)} {C(() => b)} {C(() => { })} {C(() => i++)} {C(Zero)} {C(() => 1f)}");
        Console.WriteLine($"{D(1)} {D(1, 2)} {D(1, 2, 3)} {E(1, 2)} {E()} {E(new[] { 1 })} {E([1])} {F(i)} {F(in i)}");
        Console.WriteLine($"{G(new[] { 1 })} {G([1, 2])} {G(new List<int>())} {G(new int[1].AsSpan())} {G(stackalloc int[1])}");
        Console.WriteLine($"{H(1L)} {H((int?)1)} {H("")} {I(1)} {I("s")} {I((int?)1)}");
        Console.WriteLine($"{J(() => Task.CompletedTask)} {J(() => Task.FromResult(1))} {J(() => 1)}");
        Console.WriteLine($"{K(s => s.IndexOf("a") + s.ToUpper().Length)} {K(a => a.Rank)} {L(() => 1)} {L(Zero)}");
        Console.WriteLine(new Derived().M(1) + new Derived().N(1));
    }
}
class Base { public string M(int x) => "base"; public virtual string N(int x) => "virtual"; }
class Derived : Base { public string M(double x) => "derived"; public override string N(int x) => "override"; public string N(object x) => "object"; }

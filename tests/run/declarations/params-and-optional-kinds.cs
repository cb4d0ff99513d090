using System.Runtime.CompilerServices;
class C
{
    public C(int a = 1, params string[] rest) => Console.Write(a + rest.Length + " ");
    public int this[int a = 1, int b = 2] => a * 10 + b;
    public static string Where([CallerMemberName] string m = null, [CallerLineNumber] long l = 0) => m + l;
    public string P => Where(); public string F = Where(); static C() => Console.Write(Where() + " "); public static string operator +(C a, C b) => Where();
    public event Action E { add => Console.Write(Where() + " "); remove { } }
    public static string Kinds(char c = 'x', float f = 1.5f, long l = -1, ulong u = ulong.MaxValue, bool? b = true, decimal? d = 2.5m, string s = "a" + "b", CancellationToken t = default, DayOfWeek w = 0, in int i = 3) => $"{c}{f}{l}{u}{b}{d}{s}{t.CanBeCanceled}{w}{i}";
}
class D : C { }
class G<T> where T : new() { public T V = new T(); }
class Program { static void Main() { var c = new D(); c.E += null; Console.WriteLine($"{c[b: 5]} {c.P} {c.F} {c + c} {C.Kinds()} {"a b".Split(' ', options: StringSplitOptions.None).Length}"); } }

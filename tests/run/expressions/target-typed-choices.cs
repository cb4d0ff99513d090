// A switch or conditional takes its natural type first, and the target's only when it has none.
bool b = true;
object o = b switch { true => 1, false => 2.0 };
Console.WriteLine(o.GetType());
object p = b ? 1 : 2.0;
Console.WriteLine(p.GetType());
object q = b ? 1 : "x";
Console.WriteLine(q.GetType());
int? n = b ? 1 : null;
byte small = true ? 1 : 2;
byte other = n switch { 1 => 10, _ => 20 };
long? wide = b switch { true => null, _ => 3 };
Func<int, int> f = b ? x => x + 1 : x => x - 1;
IComparable c = b ? "s" : 4;
Console.WriteLine($"{n} {small} {other} {wide == null} {f(1)} {c}");
Show(b ? 1 : 2);
Show(b switch { true => 1, _ => 2 });
var e = b ? DayOfWeek.Monday : 0;
var u = b ? 1u : 2;
var d = b ? (short)1 : 2;
var l = b ? 'a' : 0;
Console.WriteLine($"{e} {u.GetType()} {d.GetType()} {l}");
List<int> list = b ? new() { 1 } : [];
Console.WriteLine(list.Count + (b ? "" : throw new Exception()));
partial class Program
{
    static void Show(short s) => Console.WriteLine("short");
    static void Show(long s) => Console.WriteLine("long");
}

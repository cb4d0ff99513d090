// foreach, using, switch and goto in their less common forms.
using System.Collections;
foreach (var (k, v) in new Dictionary<int, string> { [1] = "a" }) Console.WriteLine(k + v);
foreach ((int a, var b) in new[] { (1, 2) }) Console.WriteLine(a + b);
foreach (int i in new ArrayList { 1, 2 }) Console.Write(i);
foreach (byte i in new[,] { { 257, 2 }, { 3, 4 } }) Console.Write(i);
foreach (var i in 3) Console.Write(i);
foreach (var _ in "ab") Console.Write('.');
foreach (var i in new Explicit()) Console.Write(i);
foreach (var i in new Duck()) Console.Write(i);
Span<int> span = [1, 2]; foreach (ref var item in span) item *= 2; foreach (ref readonly int item in span) Console.Write(item);
Console.WriteLine();
using (var r = new Counter()) { r.Bump(); r.Bump(); }
using (Counter? none = null, some = new Counter()) { }
using (null) { }
using (new Scoped()) Console.WriteLine("in");
Generic(new Counter()); Generic<IDisposable>(null);
switch (new Wrapper()) { case 1: Console.WriteLine("one"); goto default; case 2: break; default: Console.WriteLine("default"); goto case 2; }
long big = 5; switch (big) { case 5: goto case 'a'; case 'a': Console.WriteLine("char"); break; }
DayOfWeek? day = DayOfWeek.Monday; switch (day) { case null: Console.WriteLine("null"); break; case 0: break; case DayOfWeek.Monday: goto case null; }
ReadOnlySpan<char> word = "go"; switch (word) { case "stop": break; case "go": Console.WriteLine("go"); break; }
foreach (object o in new object[] { 1, 1L, DayOfWeek.Monday, 1.0, double.NaN, 1m, "1", '1', (1, 2), null, new[] { 1, 2, 3 } })
    Console.Write(o switch { 1 => "int", 1L => "long", DayOfWeek.Monday => "day", 1.0 => "double", double.NaN => "nan", 1m => "decimal", "1" => "string", >= '0' and <= '9' => "digit",
        (1, var second) => "tuple" + second, int[] and [var head, .. var tail] => "list" + head + tail.Length, null => "null", _ => "?" } + " ");
Console.WriteLine(Test(1) + " " + Test("a") + " " + Test<int?>(null) + " " + (5 is object) + (5 is IComparable) + ((int?)null is int) + (5 is long));
var gate = new Lock(); lock (gate) Console.WriteLine("locked");
static string Test<T>(T value) => value switch { 1 => "one", string { Length: 1 } => "letter", null => "null", _ => "other" };
static void Generic<T>(T resource) where T : IDisposable { using (resource) Console.WriteLine("generic"); }
struct Counter : IDisposable { int n; public void Bump() => n++; public void Dispose() => Console.WriteLine("disposed " + n); }
ref struct Scoped { public void Dispose() => Console.WriteLine("scoped"); }
class Wrapper { public static implicit operator int(Wrapper w) => 1; }
struct Explicit : IEnumerable<int> { IEnumerator<int> IEnumerable<int>.GetEnumerator() { yield return 7; } IEnumerator IEnumerable.GetEnumerator() => null; }
class Duck { public Walker GetEnumerator() => new Hidden(); }
class Walker { int n; public int Current => n; public bool MoveNext() => ++n < 3; }
class Hidden : Walker, IDisposable { public void Dispose() => Console.Write("!"); }
static class Ranges { public static IEnumerator<int> GetEnumerator(this int n) { for (int i = 0; i < n; i++) yield return i; } }

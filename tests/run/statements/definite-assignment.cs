// Programs that flow analysis must accept.
int x;
if (args.Length == 0 && (x = 1) > 0) Console.WriteLine(x);
if (!(args.Length > 0 || (x = 2) < 0)) Console.WriteLine(x);
int y; while (true) { y = 3; break; } Console.WriteLine(y);
int z; try { } finally { z = 4; } Console.WriteLine(z);
int w; do { try { break; } finally { w = 5; } } while (true); Console.WriteLine(w);
int v; void Set() => v = 6; void Indirect() { Set(); } Indirect(); Console.WriteLine(v);
Point p; p.X = 1; p.Inner.a = 2; p.Inner.b = 3; Console.WriteLine(p.Sum());
Empty e; Console.WriteLine(e);
(int, int) t; t.Item1 = 1; t.Item2 = 2; Console.WriteLine(t);
var d = new Dictionary<int, int> { [1] = 7 };
if (d?.TryGetValue(1, out var a) == true) Console.WriteLine(a);
if (d?.TryGetValue(1, out var b) ?? false) Console.WriteLine(b);
if (d?.TryGetValue(1, out var c) is true) Console.WriteLine(c);
if (d?.TryGetValue(1, out var c2) != null) Console.WriteLine(c2);
if (d != null ? d.TryGetValue(1, out var c3) : false) Console.WriteLine(c3);
if ((d != null && d.TryGetValue(1, out var c4)) == true) Console.WriteLine(c4);
object o = 8;
if (o is not int n) return;
Console.WriteLine(n);
int k; if (false) Console.WriteLine(k);
int m; switch (n > 0) { case true: m = 1; break; case false: m = 2; break; } Console.WriteLine(m);
int u; switch (1) { case 1: u = 9; break; } Console.WriteLine(u);
int g; goto skip; back: Console.WriteLine(g); goto done; skip: g = 10; goto back; done:
Console.WriteLine(Sign(-1) + Both(true, false) + Size([1, 2]) + Kind(null) + Forever() + Byte(200));
int s, s2; (s, s2) = (1, 2); Console.WriteLine(s + s2);
int h; string text = args.Length > 5 ? throw new Exception() : (h = 11).ToString(); Console.WriteLine(h);
int lifted; int? maybe = 1; if (maybe is null) lifted = 0; else lifted = maybe.Value; Console.WriteLine(lifted);
static int Sign(int x) { switch (x) { case < 0: return -1; case 0: return 0; case > 0: return 1; } }
static int Both(bool a, bool b) { switch (a, b) { case (true, true): return 1; case (false, _): return 2; case (_, false): return 3; } }
static int Size(int[] a) { switch (a) { case null: case []: return 0; case [_]: return 1; case [_, _, ..]: return 2; } }
static int Kind(string s) { switch (s) { case string: return 1; case null: return 0; } }
static int Byte(byte b) { switch (b) { case <= 127: return 1; case >= 128: return 2; } }
static int Forever() { for (int i = 0; ; i++) if (i > 2) return i; }
struct Point { public int X; public (int a, int b) Inner; public int Sum() => X + Inner.a + Inner.b; }
struct Empty { }
static class Always { public static int Use(int x) { if (x is int k) { } return k; } }

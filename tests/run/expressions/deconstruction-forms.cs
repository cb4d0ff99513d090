// Targets first, then values, then conversions, then assignments.
int a = 1, b = 2;
(a, b) = (b, a + b);
var (x, (y, _)) = (1, ("two", 3.0));
(long wide, object boxed, _) = (a, b, Say("dropped"));
(a, var fresh) = new Point(7, 8);
Console.WriteLine($"{a} {b} {x} {y} {wide} {boxed} {fresh}");
int[] cells = { 0, 1, 2 };
int i = 0;
(cells[i], i, cells[^1]) = (9, 1, cells[0]);
(Get("p").Value, Get("q").Value) = (Say("1").Length, Say("2").Length);
Console.WriteLine(string.Join("", cells));
var result = (a, b) = (10, 20);
Console.WriteLine(result);
(string s, byte small, Func<int> f) = (null, 1, () => 4);
(double d, (int? n, long m)) = (1, new Point(2, 3));
Console.WriteLine($"{s == null} {small} {f()} {d} {n} {m}");
foreach (var (key, (p, q)) in new Dictionary<string, Point> { ["k"] = new(1, 2) }) Console.WriteLine(key + p + q);
foreach ((int k, long v) in new[] { (1, 2), (3, 4) }) Console.Write(k + v);
var (year, month) = new DateTime(2020, 5, 1).Ticks;
var nine = (1, 2, 3, 4, 5, 6, 7, eighth: 8, 9);
var (_, _, _, _, _, _, _, h, j) = nine;
nine.Item9++; nine.eighth += 10;
Console.WriteLine($" {year} {month} {h} {j} {nine} {nine.Rest}");
(int, int) z = default;
(z.Item2, z.Item1) = (1, 2);
(a, b) = z;
(int, int)? maybe = z;
Console.WriteLine((a, b) == (2L, 1.0) && (a, (b, s)) != (2, (1, "x")) && maybe == (2, 1));
static string Say(string s) { Console.Write(s + " "); return s; }
static Cell Get(string s) { Say(s); return new Cell(); }
class Cell { public int Value { set => Console.Write("set "); } }
record struct Point(int X, int Y);
static class Extensions { public static void Deconstruct(this long t, out int a, out int b) => (a, b) = ((int)(t % 7), (int)(t % 11)); }

// A compound assignment evaluates its target's parts once, before its right side.
int[] a = { 1, 2, 3 };
int i = 0;
a[i++] += a[i++] * 10;
a[i] = i = 0;
Console.WriteLine(string.Join(",", a));
var box = new Box();
var first = box;
box.Value += (box = new Box { Value = 100 }).Value;
Console.WriteLine($"{first.Value} {box.Value}");
int x = 1;
x += x++ + ++x;
x <<= x > 3 ? 1 : 2;
Console.WriteLine(x);
byte b = 250; b += 10; b >>= 1; b *= 3;
char c = 'a'; c++; c += (char)1;
short s = -1; s >>>= 4;
string text = null; text += 1; text += 'c'; text += null; text += 2.5;
object o = "o"; o += "p";
Console.WriteLine($"{b} {c} {s} {text} {o}");
Log()[Index(1)]++;
Log()[Index(2)] ??= 5;
Console.WriteLine(Log()[Index(3)]--);
var points = new Point[2];
points[i++].X += 4;
points[--i].X++;
ref int r = ref points[1].X;
r += 2; (r)++;
Console.WriteLine($"{points[0].X} {points[1].X}");
decimal m = 1.5m; m++; m *= 2; m %= 3;
double? nd = null; nd ??= 1; nd /= 4;
bool flag = true; flag &= false; flag |= true; flag ^= true;
Console.WriteLine($"{m} {nd} {flag}");
static Box Log() { Console.Write("L"); return new Box(); }
static int Index(int n) { Console.Write(n); return n; }
class Box { public int Value; public int? this[int i] { get { Console.Write("g"); return i == 2 ? null : i; } set => Console.WriteLine("s" + value); } }
struct Point { public int X; }

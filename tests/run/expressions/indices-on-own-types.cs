// A type with a length and an int indexer or Slice takes Index and Range.
var s = new Strip();
Index last = ^1; Range middle = 1..^1;
Console.WriteLine($"{s[^2]} {s[last]} {s[(Index)3]} {s[1..4]} {s[..]} {s[^3..]} {s[middle]} {s[last..]} {s[..Two()]}");
s[^1] = 5; s[^Two()] += 1; s[last]++;
int[] a = { 1, 2, 3, 4 };
a[^1] = 9; a[last]--;
string text = "hello";
Console.WriteLine($"{a[^1]} {a[middle].Length} {a[..0].Length} {text[^1]} {text[middle]} {text[2..]} {a[1L]} {a[2u]} {a.AsSpan()[1..][^1]}");
int? maybe = 2, none = null;
Console.WriteLine($"{^maybe} {maybe..} {(none..maybe) == null} {..} {new int[2, 3] { { 1, 2, 3 }, { 4, 5, 6 } }[1, 2]} {new int[2L].Length}");
static int Two() { Console.Write("two "); return 2; }
class Strip
{
    public int Count { get { Console.Write("count "); return 10; } }
    public int this[int i] { get => i; set => Console.WriteLine($"[{i}]={value}"); }
    public string Slice(int start, int length) => $"{start}+{length}";
}

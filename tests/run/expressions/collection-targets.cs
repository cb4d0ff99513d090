// Collection expressions build arrays, spans, interfaces, types with Add and types with a builder.
using System.Collections;
using System.Runtime.CompilerServices;
int[] a = [1, 2];
List<long> list = [0, .. a, 3];
Span<object> span = ["s", .. a];
IReadOnlyList<string> words = ["x", null];
IList<int> mutable = [.. a, .. Lazy()];
mutable.Add(0);
HashSet<int> set = [1, 1, .. Lazy()];
int[][] jagged = [[1], [], [.. a]];
Bag bag = [1, .. a, 2];
Frozen<char> frozen = ['a', .. "bc"];
Dictionary<string, int> none = [];
Console.WriteLine($"{string.Join(",", list)} {span.Length} {words.Count} {mutable.Count} {set.Count} {jagged[2][1]} {bag.Sum} {frozen.Text} {none.Count}");
Console.WriteLine(Total([1, .. Lazy()]) + Total(1, 2) + Count(1, 2, 3) + ((int[])[4, 5])[1]);
var nested = new Holder { Items = { 1, 2 }, Map = { ["k"] = [1], ["j"] = new() { 2, 3 } }, Inner = { Sum = 5 }, Cells = { [0] = 4, [^1] = 6 } };
Console.WriteLine($"{nested.Items.Count} {nested.Map["j"][1]} {nested.Inner.Sum} {string.Join("", nested.Cells)} {new Bag { 1, { 2, 3 }, "four" }.Sum}");
ReadOnlySpan<byte> utf8 = "hé"u8;
Console.WriteLine(utf8.Length + " " + utf8[^1]);
static IEnumerable<int> Lazy() { yield return 8; yield return 9; }
static int Total(params List<int> all) => all.Count;
static int Count<T>(params IEnumerable<T> all) { int n = 0; foreach (var _ in all) n++; return n; }
class Holder { public List<int> Items { get; } = []; public Dictionary<string, List<int>> Map = []; public Bag Inner = []; public int[] Cells = new int[3]; }
class Bag : IEnumerable<int>
{
    public int Sum;
    public void Add(int x) => Sum += x;
    public void Add(int x, int y) => Sum += x * y;
    public IEnumerator<int> GetEnumerator() => null;
    IEnumerator IEnumerable.GetEnumerator() => null;
}
static class BagExtensions { public static void Add(this Bag bag, string s) => bag.Sum += s.Length; }
[CollectionBuilder(typeof(Frozen), nameof(Frozen.Create))]
class Frozen<T> { public string Text; public IEnumerator<T> GetEnumerator() => null; }
static class Frozen { public static Frozen<T> Create<T>(ReadOnlySpan<T> items) => new() { Text = items.ToString() }; }

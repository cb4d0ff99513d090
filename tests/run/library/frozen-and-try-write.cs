// Frozen collections, and interpolation into a span.
using System.Collections.Frozen;
using System.Globalization;

var ages = new Dictionary<string, int> { ["ann"] = 30, ["bob"] = 41 }.ToFrozenDictionary(StringComparer.OrdinalIgnoreCase);
Console.WriteLine($"{ages["ANN"]} {ages.Count} {ages.ContainsKey("x")} {ages.TryGetValue("Bob", out int age)} {age} {ages.GetValueOrDefault("x", -1)}");
Console.WriteLine($"{string.Join(",", ages.Keys.Order())} {ages.Values.Sum()} {string.Join(",", ages.OrderBy(p => p.Key))}");
foreach (var (key, value) in new KeyValuePair<int, string>[] { new(1, "a"), new(1, "b") }.ToFrozenDictionary()) Console.WriteLine(key + value);
Try(() => _ = ages["x"]);
Try(() => _ = ages[null]);
Try(() => ((IDictionary<string, int>)ages).Add("x", 1));
Try(() => new[] { 1, 1 }.ToFrozenDictionary(x => x, x => -x));
Try(() => ((int[])null).ToFrozenSet());
FrozenSet<int> set = [3, 1, 3];
FrozenDictionary<int, int> none = FrozenDictionary.Create<int, int>();
Console.WriteLine($"{set.Count} {set.Contains(3)} {set.IsSubsetOf([1, 2, 3])} {set.SetEquals([1, 3])} {set.Items.Length} {set.Sum()} {set.ToList().Count}");
Console.WriteLine($"{set.ToFrozenSet() == set} {new int[0].ToFrozenSet() == FrozenSet<int>.Empty} {none == FrozenDictionary<int, int>.Empty}");
Console.WriteLine($"{((IReadOnlyDictionary<string, int>)ages)["bob"]} {((IDictionary<string, int>)ages).Keys.Count} {ages.ToArray().Length}");
Try(() => ((ISet<int>)set).Add(1));

foreach (int room in new[] { 40, 24, 23, 8, 1 })
{
    Span<char> text = new char[room];
    int calls = 0;
    bool fits = text.TryWrite($"a={++calls,3} b={1.5:F2} {"s",-3}|{"xy".AsSpan(),3}{null}{++calls:D3}.", out int length);
    Console.WriteLine($"{fits} {length} {calls} [{text[..length].ToString()}]");
}
Span<char> small = stackalloc char[8];
Console.WriteLine($"{small.TryWrite(CultureInfo.InvariantCulture, $"{255:X}", out int written)} {small[..written].ToString()}");

static void Try(Action action)
{
    try { action(); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

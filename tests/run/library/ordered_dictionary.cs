// OrderedDictionary, CaseInsensitiveComparer, hyperbolic functions of Complex and BigInteger.Clamp.
using System.Collections;
using System.Numerics;

static void Try(Action action) { try { action(); } catch (Exception e) { Console.WriteLine(e.GetType().Name); } }

var map = new OrderedDictionary<string, int>(StringComparer.OrdinalIgnoreCase) { ["z"] = 1, ["a"] = 2, ["m"] = 3 };
void Show() => Console.WriteLine(string.Join("", map) + string.Join(",", map.Keys.Select(map.IndexOf)) + " " + map.Values.Sum());
map.Insert(1, "q", 4); Show();
map["A"] = 5; map.Remove("Z"); Show();
map.SetAt(0, "b", 6); map.SetAt(2, "M", 7); Show();
Console.WriteLine($"{map.TryAdd("B", 0, out int at)} {at} {map.ContainsValue(7)} {map.GetAt(1)} {map.IndexOf("q")} {map.Last()} {map.Keys.Contains("a")}");
foreach (string key in map.Keys) map[key]++;
foreach (int value in new OrderedDictionary<string, int>(map).Values) Console.WriteLine(value);
Try(() => { foreach (var pair in map) map.Remove(pair.Key); });
Try(() => map.Add("a", 0));
Try(() => map.SetAt(0, "m", 0));
Try(() => map.Insert(9, "x", 0));
Try(() => map.SetAt(9, 0));
Try(() => _ = map["absent"]);
Show();

string[] words = ["b", "C", "a", "_"];
Array.Sort(words, new CaseInsensitiveComparer());
Console.WriteLine(string.Join(" ", words) + CaseInsensitiveComparer.Default.Compare(2, 1));
Console.WriteLine($"{Complex.Sinh(new(1, 2))} {Complex.Cosh(new(-0.5, 3))} {Complex.Cosh(1)} {Complex.Sinh(-1)} {BigInteger.Clamp(50, 1, 10)}");
Try(() => BigInteger.Clamp(1, 3, 2));

// Dictionaries and sets of strings are searched by spans.
foreach (StringComparer comparer in new[] { null, StringComparer.Ordinal, StringComparer.OrdinalIgnoreCase })
{
    var counts = new Dictionary<string, int>(comparer) { ["the"] = 10, [""] = 5 };
    var bySpan = counts.GetAlternateLookup<ReadOnlySpan<char>>();
    ReadOnlySpan<char> text = "The cat  and the caterpillars and a cat";
    foreach (Range word in text.Split(' ')) bySpan[text[word]] = bySpan.TryGetValue(text[word], out int count) ? count + 1 : 1;
    Console.WriteLine($"{string.Join(",", counts)} {bySpan.TryAdd("cat", 0)} {bySpan.TryAdd("dog", 0)} {bySpan.Remove("AND", out string key, out int value)} {key} {value}");
    try { _ = bySpan["none"]; } catch (KeyNotFoundException e) { Console.WriteLine(e.Message); }
    var words = new HashSet<string>(counts.Keys, comparer).GetAlternateLookup<ReadOnlySpan<char>>();
    Console.WriteLine($"{words.Contains("CAT")} {words.Add("cat")} {words.Add("eel")} {words.Remove("dog")} {words.Set.Count}");
}
const string Letters = "abcdéfghijk\uffffmn";
Console.WriteLine(Enumerable.Range(0, Letters.Length + 1).All(n => string.GetHashCode(Letters.AsSpan(0, n)) == Letters[..n].GetHashCode()));
Console.WriteLine(new Dictionary<int, int>().TryGetAlternateLookup<long>(out _));
try { new HashSet<string>().GetAlternateLookup<int>(); } catch (InvalidOperationException e) { Console.WriteLine(e.Message); }

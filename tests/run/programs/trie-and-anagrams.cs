// Recursive dictionaries, sets and sequence comparers.
var words = "tea eat ate tan nat bat tab team meat mate tame ten".Split();
var trie = new Trie();
foreach (var (i, word) in words.Index()) word.Aggregate(trie, (node, c) => node.TryGetValue(c, out var next) ? next : node[c] = []).Id = i;
Console.WriteLine(string.Join(" ", trie['t']['e'].Walk("te")));
foreach (var set in words.ToLookup(w => w.Order().ToArray(), EqualityComparer<char[]>.Create((a, b) => a.SequenceEqual(b), a => a.Length)).OrderByDescending(g => g.Count()).Take(2))
    Console.WriteLine($"{new string(set.Key)}: {string.Join(",", set)}");
var letters = new HashSet<char>("team");
letters.SymmetricExceptWith("meet");
Console.WriteLine("" + letters.Single() + words.DistinctBy(w => w[0]).Count());
class Trie : SortedDictionary<char, Trie>
{
    public int? Id;
    public IEnumerable<string> Walk(string prefix) => (Id is { } id ? [$"{prefix}#{id}"] : Enumerable.Empty<string>()).Concat(this.SelectMany(p => p.Value.Walk(prefix + p.Key)));
}

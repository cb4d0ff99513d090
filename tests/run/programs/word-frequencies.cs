// Grouping, ordering and method groups in LINQ.
using System.Text;
const string text = "the quick brown fox jumps over the lazy dog, and the dog barks; The Fox runs";
var counts = text.Split(new[] { ' ', ',', ';' }, StringSplitOptions.RemoveEmptyEntries)
    .GroupBy(w => w, StringComparer.OrdinalIgnoreCase)
    .Select(g => (Word: g.Key.ToLower(), Count: g.Count()))
    .OrderByDescending(p => p.Count).ThenBy(p => p.Word, StringComparer.Ordinal)
    .ToList();
foreach (var (word, count) in counts.Take(4)) Console.WriteLine("{0,-6}{1,3} {2}", word, count, new string('*', count));
var anagrams = from w in "listen silent enlist google gooegl cat act dog".Split(' ')
               let key = string.Concat(w.OrderBy(c => c))
               group w by key into g
               where g.Count() > 1
               orderby g.Count() descending, g.Key
               select new { g.Key, Words = string.Join("/", g) };
Console.WriteLine(anagrams.Aggregate(new StringBuilder(), (b, a) => b.Append(a).AppendLine(), b => b.ToString().TrimEnd()));
Console.WriteLine(counts.Average(p => p.Word.Length).ToString("0.00") + " " + counts.Max(p => p.Word) + " " + counts.Sum(p => (long)p.Count));
Console.WriteLine(new string(text.Where(char.IsLetter).Select(char.ToUpper).Distinct().Reverse().ToArray()));
Console.WriteLine(text.ToLookup(char.IsWhiteSpace)[true].Count() + " " + counts.ToDictionary(p => p.Word, p => p.Count)["fox"]);

// Slices of slices, joined sequences and groups, from each kind of source, and collecting while a collection is under way.
int[] array = [1, 2, 3, 4, 5, 6];
foreach (IEnumerable<int> source in new[] { array, array.ToList(), Stream(), Enumerable.Range(1, 6), array.Select(x => x), Stream().Where(x => x > 0) })
{
    Show(source.Skip(1).Take(4).Skip(1).Take(9));
    Show(source.Take(2).Skip(3));
    Show(source.Take(0));
    Show(source.Skip(-1).Take(int.MaxValue).Skip(4));
    Show(source.Skip(int.MaxValue).Skip(int.MaxValue));
    Show(source.Where(x => x > 1).Where(x => x < 5).Reverse());
    Show(source.Concat(source.Take(1)));
    Show(source.Prepend(0).Append(7).Concat([]));
    Show(source.SelectMany(x => Enumerable.Repeat(x, x % 3)));
    Show(source.Where(x => source.Where(y => y < x).ToArray().Length % 2 == 0));
    Show(source.GroupBy(x => x % 4).OrderBy(g => g.Count()).ThenByDescending(g => g.Key).SelectMany(g => g));
}
var lookup = Enumerable.Range(0, 100).ToLookup(x => x % 40 == 0 ? null : "k" + x % 40);
Console.WriteLine($"{lookup.Count} {lookup.Last().Key} {lookup[null].Sum()} {lookup["k39"].Sum()} {lookup["none"].Any()}");
var members = (IList<int>)lookup.First();
Console.WriteLine($"{members.IsReadOnly} {members[2]} {members.IndexOf(40)} {members.Contains(1)}");
try { members.Add(1); } catch (NotSupportedException e) { Console.WriteLine(e.Message); }
try { _ = members[3]; } catch (ArgumentOutOfRangeException e) { Console.WriteLine(e.Message); }
Console.WriteLine($"{Enumerable.Range(0, 40000).Where(x => x % 2 == 0).ToList().Capacity} {array.ToHashSet().Capacity} {new HashSet<int>(new int[50]).Capacity}");

static IEnumerable<int> Stream()
{
    for (int i = 1; i <= 6; i++) yield return i;
}

static void Show(IEnumerable<int> items) => Console.WriteLine(
    $"{string.Join(",", items)} {items.ToArray().SequenceEqual(items.ToList())} {items.Count()} {items.FirstOrDefault()} {items.LastOrDefault()} {items.ElementAtOrDefault(1)}");

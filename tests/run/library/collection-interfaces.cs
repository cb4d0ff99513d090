// Collections through their less usual interfaces, also when a subclass names them again.
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Immutable;
using System.Collections.ObjectModel;

var pairs = new Dictionary<int, string> { [1] = "a", [2] = "b" };
foreach (IDictionary map in new IDictionary[]
{
    new Dictionary<int, string>(pairs), new SortedDictionary<int, string>(pairs), new SortedList<int, string>(pairs),
    new ConcurrentDictionary<int, string>(pairs), new ReadOnlyDictionary<int, string>(pairs), pairs.ToImmutableDictionary(),
    new Table { [1] = "a", [2] = "b" },
})
{
    var typed = (ICollection<KeyValuePair<int, string>>)map;
    Console.Write($"{map.IsReadOnly} {map[1]} {map.Contains(3)} {map.Keys.Count} {typed.Contains(new(1, "a"))} {typed.Contains(new(1, "b"))} ");
    Attempt(() => map[3] = "c");
    Attempt(() => typed.Add(new(4, "d")));
    Attempt(() => typed.Remove(new(2, "b")));
    Attempt(() => map.Remove(1));
    Attempt(() => ((IDictionary<int, string>)map).Keys.Clear());
    foreach (DictionaryEntry entry in map)
        Console.Write($"{entry.Key}={entry.Value} ");
    Console.WriteLine();
}

foreach (IList list in new IList[]
{
    new List<int> { 1, 2 }, new Collection<int> { 1, 2 }, new ReadOnlyCollection<int>([1, 2]), ImmutableList.Create(1, 2),
    ImmutableArray.Create(1, 2), new Row { 1, 2 },
})
{
    Console.Write($"{list.IsReadOnly} {list.IsFixedSize} {list[1]} {list.IndexOf(2)} {list.Contains("a")} {((IList<int>)list)[0]} ");
    Attempt(() => list.Add(3));
    Attempt(() => list[0] = 7);
    Attempt(() => list.Remove(2));
    Attempt(() => ((IList<int>)list).Insert(0, 9));
    var copy = new object[list.Count];
    list.CopyTo(copy, 0);
    Console.WriteLine(string.Join(",", copy));
}

static void Attempt(Action action)
{
    try { action(); }
    catch (NotSupportedException error) { Console.Write(error.Message + " "); }
}

class Table : Dictionary<int, string>, IDictionary<int, string>, IDictionary { }
class Row : List<int>, IList { }

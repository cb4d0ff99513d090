// Immutable collections: versions stay apart, and a long run of changes agrees with the mutable kind.
using System.Collections.Immutable;

ImmutableArray<int> array = [3, 1, 2];
ImmutableList<string> list = ["b", "a"];
ImmutableHashSet<long> set = [5, -1, 3, 1L << 32, 1];
ImmutableStack<int> stack = [1, 2];
ImmutableQueue<int> queue = [1, 2, 3];
Show(array, array.Add(4).RemoveAt(0), array.Sort(), array.SetItem(1, 9).Where(x => x > 2), array.Slice(1, 2));
Show(list, list.Insert(1, "c").Sort(), list.Replace("a", "z"), list.ConvertAll(text => text.Length));
Show(set, set.Remove(3).Union([7]), set.Intersect([5, 6]), set.ToImmutableSortedSet().Reverse());
Show(stack, stack.Push(3), stack.Pop(), queue, queue.Dequeue().Enqueue(4));

var ages = ImmutableDictionary<int, string>.Empty.Add(20, "b").Add(10, "a");
var builder = ages.ToBuilder();
builder[30] = "c";
builder.Remove(10);
Show(ages, ages.SetItem(10, "z"), builder.ToImmutable(), ages.ToImmutableSortedDictionary(pair => pair.Value, pair => pair.Key).Keys);
Console.WriteLine($"{ages.Add(10, "a") == ages} {ages.GetValueOrDefault(5, "none")} {default(ImmutableArray<int>).IsDefault} {array is [3, .., 2]}");
foreach (Action fault in new Action[] { () => ages.Add(10, "x"), () => _ = ages[1], () => list.RemoveAt(2), () => stack.Clear().Pop() })
{
    try { fault(); }
    catch (Exception error) { Console.WriteLine(error.Message); }
}

var random = new Random(1);
var (plain, persistent) = (new List<int>(), ImmutableList<int>.Empty);
var (plainSet, colliding) = (new HashSet<int>(), ImmutableHashSet.Create<int>(EqualityComparer<int>.Create((a, b) => a == b, a => a % 8)));
for (int i = 0; i < 1000; i++)
{
    int place = random.Next(plain.Count + 1), key = random.Next(64);
    if (place < plain.Count && random.Next(3) == 0)
    {
        plain.RemoveAt(place);
        plainSet.Remove(key);
        (persistent, colliding) = (persistent.RemoveAt(place), colliding.Remove(key));
    }
    else
    {
        plain.Insert(place, i);
        plainSet.Add(key);
        (persistent, colliding) = (persistent.Insert(place, i), colliding.Add(key));
    }
}
Console.WriteLine($"{plain.SequenceEqual(persistent)} {colliding.SetEquals(plainSet)} {colliding.Count == plainSet.Count}");

static void Show(params System.Collections.IEnumerable[] sequences) =>
    Console.WriteLine(string.Join(" | ", sequences.Select(items => string.Join(",", items.Cast<object>()))));

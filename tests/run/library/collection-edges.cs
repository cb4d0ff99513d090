// Collections under long random use, and what they say when misused.
using System.Collections;
using System.Collections.Concurrent;

static void Try(Action action)
{
    try { action(); Console.WriteLine("fine"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}
static long Digest(IEnumerable<int> items) => items.Aggregate(0L, (sum, item) => (sum * 31 + item) % 1000000007);

var random = new Random(1);
var map = new Dictionary<int, int>();
var set = new HashSet<int>();
var sorted = new SortedSet<int>();
var heap = new PriorityQueue<int, int>();
var queue = new Queue<int>();
var table = new Hashtable();
for (int i = 0; i < 3000; i++)
{
    int n = random.Next(200);
    if (random.Next(3) > 0) { map[n] = i; set.Add(n); sorted.Add(n); heap.Enqueue(i, n % 9); queue.Enqueue(n); }
    else { map.Remove(n); set.Remove(n); sorted.Remove(n); heap.TryDequeue(out _, out _); queue.TryDequeue(out _); }
    if (i < 60) table[n * 7] = i;
}
set.SymmetricExceptWith(Enumerable.Range(150, 100));
set.IntersectWith(Enumerable.Range(20, 220));
set.UnionWith(Enumerable.Range(500, 9));
Console.WriteLine($"{Digest(map.Keys)} {Digest(map.Values)} {Digest(set)} {Digest(sorted.Reverse())} {Digest(sorted.GetViewBetween(50, 90))}");
Console.WriteLine($"{Digest(heap.UnorderedItems.Select(x => x.Element))} {Digest(queue)} {Digest(table.Keys.Cast<int>())} {map.EnsureCapacity(0)}");
foreach (int size in new[] { 100, 5000 })
{
    var ties = Enumerable.Range(0, size).ToList();
    ties.Sort((a, b) => Math.Min(a, size - a) / 3 - Math.Min(b, size - b) / 3);
    Console.WriteLine(Digest(ties));
}
var shared = new ConcurrentDictionary<int, int>();
foreach (int n in new[] { 40, 3, 77, 5, 100 }) shared[n] = n;
Console.WriteLine(string.Join(" ", shared.Keys));
Console.WriteLine(string.Concat(new BitArray(new byte[] { 5 }).Not().LeftShift(1).Cast<bool>().Select(bit => bit ? 1 : 0)));

var list = new List<int> { 1, 2, 3 };
Try(() => { foreach (int n in list) list[0] = n; });
Try(() => list.Insert(9, 0));
Try(() => list.RemoveRange(2, 2));
Try(() => list.IndexOf(1, 9));
Try(() => list.Capacity = 1);
Try(() => new List<int>(-1));
Try(() => new List<object> { new object(), new object() }.Sort());
Try(() => { foreach (int key in map.Keys) map[key] = 0; });
Try(() => { foreach (int n in queue) queue.Enqueue(n); });
Try(() => { var stack = new Stack<int>(list); foreach (int n in stack) stack.Push(n); });
Try(() => { foreach (int n in sorted) sorted.Remove(n); });
Try(() => new SortedDictionary<int, int> { { 1, 2 }, { 1, 3 } });
Try(() => new SortedList<int, int> { { 1, 2 }, { 1, 3 } });
Try(() => new Hashtable { { 1, 2 }, { 1, 3 } });
Try(() => new PriorityQueue<int, int>().Peek());
Try(() => list.Where(n => n > 9).Average());
Try(() => list.Single(n => n > 1));
Try(() => list.Select(n => n).ElementAt(5));
Try(() => new[] { int.MaxValue, 1 }.Sum());

int calls = 0;
var counted = list.Select(n => ++calls * 0 + n);
Console.WriteLine($"{counted.Any()} {calls} {counted.Last()} {calls} {counted.Skip(2).First()} {calls} {counted.Count()} {calls} {counted.Skip(1).ToArray().Length} {calls}");
Console.WriteLine(string.Join(" ", Enumerable.Range(0, 9).Take(^5..^1).Concat(list.TakeLast(2)).Concat(list.TakeLast(7).SkipLast(1)).Prepend(-1)));
Console.WriteLine($"{new int?[] { null, 2, 5 }.Average()} {new int?[0].Max() is null} {new[] { 1, double.NaN }.Min()} {new[] { 1, double.NaN }.Max()} {list.Sum(n => n / 2m)}");
Console.WriteLine(string.Join(" ", list.LeftJoin(new[] { 2, 2 }, n => n, n => n, (a, b) => (a, b)).CountBy(pair => pair.a)));
IEnumerable<int> pieces = [];
for (int i = 0; i < 20000; i++) pieces = pieces.Append(i);
Console.WriteLine(pieces.Sum());

// Everyday library calls allocate what optimised .NET does with escape analysis off.
using System.Collections.Concurrent;

int[] a = [1, 2, 3, 4];
List<int> l = [1, 2, 3, 4], big = [.. Enumerable.Range(0, 100)];
List<string> names = ["one", "two", "three"];
decimal[] prices = [1.5m, 2.5m, 9m];
Dictionary<int, string> d = new() { [1] = "a" };
ConcurrentDictionary<int, int> cd = new();
int total = 0;

Measure(k => Keep(a.Where(x => x < k)));
Measure(k => Keep(a.Where(x => x < k).Count()));
Measure(k => Keep(a.Where(x => x < k).ToList()));
Measure(k => Keep(a.Where(x => x < k).ToArray()));
Measure(k => Keep(a.Where(x => x < k).Sum()));
Measure(k => Keep(a.Where(x => x < k).First()));
Measure(k => Keep(a.Select(x => x + k)));
Measure(k => Keep(a.Select(x => x + k).ToList()));
Measure(k => Keep(a.Select(x => x + k).ToArray()));
Measure(k => Keep(a.Select(x => x + k).Sum()));
Measure(k => Keep(a.Select(x => (long)x + k).Max()));
Measure(k => Keep(a.Where(x => x < k).Select(x => x * k).Sum()));
Measure(k => Keep(a.Where(x => x < k).Select(x => x * k).ToList()));
Measure(k => Keep(a.Where(x => x < k).Where(x => x > 0).Count()));
Measure(k => Keep(a.Select(x => x + k).Where(x => x > k).Count()));
Measure(k => Keep(a.Count(x => x < k)));
Measure(k => Keep(a.Any(x => x == k)));
Measure(k => Keep(a.All(x => x < k)));
Measure(k => Keep(a.FirstOrDefault(x => x == k)));
Measure(k => Keep(a.LastOrDefault(x => x == k)));
Measure(k => Keep(a.Single(x => x == 2)));
Measure(k => Keep(a.Min()));
Measure(k => Keep(a.Aggregate(0, (t, x) => t + x * k)));
Measure(k => Keep(a.MaxBy(x => x % k)));
Measure(k => Keep(a.OrderBy(x => x % k)));
Measure(k => Keep(a.GroupBy(x => x % 2).Count()));
Measure(k => Keep(a.ToLookup(x => x % 2)));
Measure(k => Keep(a.ToDictionary(x => x, x => k)));
Measure(k => Keep(a.ToList()));
Measure(k => Keep(a.ToArray()));
Measure(k => Keep(a.Skip(1).Take(2).Sum()));
Measure(k => Keep(a.SelectMany(x => a).Sum()));
Measure(k => Keep(a.Concat(a).ToArray()));
Measure(k => Keep(a.Zip(a, (x, y) => x + y + k).Sum()));
Measure(k => Keep(a.TakeWhile(x => x < k).Count()));
Measure(k => Keep(a.Select((x, i) => x + i + k).Sum()));
Measure(k => Keep(a.Contains(k)));
Measure(k => Keep(l.Where(x => x < k)));
Measure(k => Keep(l.Where(x => x < k).Count()));
Measure(k => Keep(l.Where(x => x < k).ToList()));
Measure(k => Keep(l.Where(x => x < k).ToArray()));
Measure(k => Keep(l.Where(x => x < k).Sum()));
Measure(k => Keep(l.Where(x => x < k).First()));
Measure(k => Keep(l.Select(x => x + k)));
Measure(k => Keep(l.Select(x => x + k).ToList()));
Measure(k => Keep(l.Select(x => x + k).ToArray()));
Measure(k => Keep(l.Select(x => x + k).Sum()));
Measure(k => Keep(l.Select(x => (long)x + k).Max()));
Measure(k => Keep(l.Where(x => x < k).Select(x => x * k).Sum()));
Measure(k => Keep(l.Where(x => x < k).Select(x => x * k).ToList()));
Measure(k => Keep(l.Where(x => x < k).Where(x => x > 0).Count()));
Measure(k => Keep(l.Select(x => x + k).Where(x => x > k).Count()));
Measure(k => Keep(l.Count(x => x < k)));
Measure(k => Keep(l.Any(x => x == k)));
Measure(k => Keep(l.All(x => x < k)));
Measure(k => Keep(l.FirstOrDefault(x => x == k)));
Measure(k => Keep(l.LastOrDefault(x => x == k)));
Measure(k => Keep(l.Single(x => x == 2)));
Measure(k => Keep(l.Min()));
Measure(k => Keep(l.Aggregate(0, (t, x) => t + x * k)));
Measure(k => Keep(l.MaxBy(x => x % k)));
Measure(k => Keep(l.OrderBy(x => x % k)));
Measure(k => Keep(l.GroupBy(x => x % 2).Count()));
Measure(k => Keep(l.ToLookup(x => x % 2)));
Measure(k => Keep(l.ToDictionary(x => x, x => k)));
Measure(k => Keep(l.ToList()));
Measure(k => Keep(l.ToArray()));
Measure(k => Keep(l.Skip(1).Take(2).Sum()));
Measure(k => Keep(l.SelectMany(x => a).Sum()));
Measure(k => Keep(l.Concat(a).ToArray()));
Measure(k => Keep(l.Zip(a, (x, y) => x + y + k).Sum()));
Measure(k => Keep(l.TakeWhile(x => x < k).Count()));
Measure(k => Keep(l.Select((x, i) => x + i + k).Sum()));
Measure(k => Keep(l.Contains(k)));
Measure(k => Keep(Seq(k).Where(x => x < k)));
Measure(k => Keep(Seq(k).Where(x => x < k).Count()));
Measure(k => Keep(Seq(k).Where(x => x < k).ToList()));
Measure(k => Keep(Seq(k).Where(x => x < k).ToArray()));
Measure(k => Keep(Seq(k).Where(x => x < k).Sum()));
Measure(k => Keep(Seq(k).Where(x => x < k).First()));
Measure(k => Keep(Seq(k).Select(x => x + k)));
Measure(k => Keep(Seq(k).Select(x => x + k).ToList()));
Measure(k => Keep(Seq(k).Select(x => x + k).ToArray()));
Measure(k => Keep(Seq(k).Select(x => x + k).Sum()));
Measure(k => Keep(Seq(k).Select(x => (long)x + k).Max()));
Measure(k => Keep(Seq(k).Where(x => x < k).Select(x => x * k).Sum()));
Measure(k => Keep(Seq(k).Where(x => x < k).Select(x => x * k).ToList()));
Measure(k => Keep(Seq(k).Where(x => x < k).Where(x => x > 0).Count()));
Measure(k => Keep(Seq(k).Select(x => x + k).Where(x => x > k).Count()));
Measure(k => Keep(Seq(k).Count(x => x < k)));
Measure(k => Keep(Seq(k).Any(x => x == k)));
Measure(k => Keep(Seq(k).All(x => x < k)));
Measure(k => Keep(Seq(k).FirstOrDefault(x => x == k)));
Measure(k => Keep(Seq(k).LastOrDefault(x => x == k)));
Measure(k => Keep(Seq(k).Single(x => x == 2)));
Measure(k => Keep(Seq(k).Sum(x => x * k)));
Measure(k => Keep(Seq(k).Max(x => x * k)));
Measure(k => Keep(Seq(k).Min()));
Measure(k => Keep(Seq(k).Average(x => x * k)));
Measure(k => Keep(Seq(k).Aggregate(0, (t, x) => t + x * k)));
Measure(k => Keep(Seq(k).MaxBy(x => x % k)));
Measure(k => Keep(Seq(k).OrderBy(x => x % k)));
Measure(k => Keep(Seq(k).GroupBy(x => x % 2).Count()));
Measure(k => Keep(Seq(k).ToLookup(x => x % 2)));
Measure(k => Keep(Seq(k).ToDictionary(x => x, x => k)));
Measure(k => Keep(Seq(k).ToList()));
Measure(k => Keep(Seq(k).ToArray()));
Measure(k => Keep(Seq(k).Skip(1).Take(2).Sum()));
Measure(k => Keep(Seq(k).Take(2).ToList()));
Measure(k => Keep(Seq(k).SelectMany(x => a).Sum()));
Measure(k => Keep(Seq(k).Concat(a).ToArray()));
Measure(k => Keep(Seq(k).Zip(a, (x, y) => x + y + k).Sum()));
Measure(k => Keep(Seq(k).TakeWhile(x => x < k).Count()));
Measure(k => Keep(Seq(k).Select((x, i) => x + i + k).Sum()));
Measure(k => Keep(Seq(k).Contains(k)));
Measure(k => Keep(names.Where(x => x.Length < k).ToList()));
Measure(k => Keep(names.Select(x => x.Length + k).ToArray()));
Measure(k => Keep(names.GroupBy(x => x.Length).ToList()));
Measure(k => Keep(names.Where(x => x.Length < k).Select(x => (x, k)).ToList()));
Measure(k => Keep(prices.Where(x => x < k).Sum()));
Measure(k => Keep(prices.Select(x => x * k).ToList()));
Measure(k => Keep(big.Where(x => x > k).ToList()));
Measure(k => Keep(big.Where(x => x > k).ToArray()));
Measure(k => Keep(big.Select(x => x + k).ToList()));
Measure(k => Keep(big.GroupBy(x => x % 20).Count()));
Measure(k => Keep(Enumerable.Range(0, k)));
Measure(k => Keep(Enumerable.Range(0, k).ToList()));
Measure(k => Keep(Enumerable.Range(0, k).Sum()));
Measure(k => Keep(Enumerable.Range(0, k).Select(x => x * k).ToArray()));
Measure(k => Keep(Enumerable.Range(0, k).Where(x => x < k).Count()));
Measure(k => Keep(Enumerable.Repeat(k, 3).ToArray()));
Measure(k => Keep(l.AsEnumerable().Reverse().ToArray()));
Measure(k => Keep(l.SequenceEqual(a)));
Measure(k => Keep(l.Find(x => x == k)));
Measure(k => Keep(l.FindAll(x => x < k)));
Measure(k => Keep(l.Exists(x => x == k)));
Measure(k => Keep(l.RemoveAll(x => x == k)));
Measure(k => Keep(l.ConvertAll(x => x + k)));
Measure(k => l.ForEach(x => total += k));
Measure(k => l.Sort((x, y) => k * (x - y)));
Measure(k => l.Sort());
Measure(k => Array.Sort(a, (x, y) => k * (x - y)));
Measure(k => Keep(Array.FindAll(a, x => x < k)));
Measure(k => Keep(Array.ConvertAll(a, x => x + k)));
Measure(k => Keep(cd.GetOrAdd(1, x => x + k)));
Measure(k => Keep(cd.AddOrUpdate(1, 1, (x, y) => k)));
Measure(k => Keep(new Lazy<int>(() => k).Value));
Measure(k => Keep(new Lazy<string>(() => names[k - 5])));
Measure(k => Keep(Task.FromResult(k + 100)));
Measure(k => Keep(new InvalidOperationException("no")));
Measure(k => Keep(Comparer<int>.Create((x, y) => k)));
Measure(k => Keep(new Dictionary<int, string> { [1] = "a" }));
Measure(k => Keep(new Queue<int>(a)));
Measure(k => Keep(new Stack<int>(a)));
Measure(k => Keep(new List<int>(l)));
Measure(k => Keep($"a{k}b{names[0]}"));
Measure(k => Keep(names[0] + k));
Measure(k => Keep(string.Join(",", l)));
Measure(k => Keep(string.Join(",", names)));
Measure(k => Keep("abc def".Split(' ')));
Measure(k => Keep(Combined(k)));

static void Keep<T>(T value) => Kept<T>.Value = value;

static void Measure(Action<int> call, [System.Runtime.CompilerServices.CallerArgumentExpression("call")] string text = "")
{
    call(5);
    long before = GC.GetAllocatedBytesForCurrentThread();
    call(5);
    long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
    Console.WriteLine($"{bytes} {text[5..]}");
}

static IEnumerable<int> Seq(int end)
{
    for (int i = 1; i < end; i++)
        yield return i;
}

static Action Combined(int k)
{
    Action all = () => k++;
    all += () => k--;
    return all + all;
}

static class Kept<T>
{
    public static T Value;
}

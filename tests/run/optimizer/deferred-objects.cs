// Objects that escape only on a rare path are made there, keep their identity, and see later writes.
var kept = new List<Func<int>>();
var seen = new List<object>();
long total = 0;
for (int i = 0; i < 30000; i++)
{
    int count = i;
    Func<int> next = () => ++count;
    var sizes = new List<int>();
    if (i % 9973 == 9972) { kept.Add(next); seen.Add(sizes); kept[^1](); sizes.Add(i); }
    count += 2;
    if (i % 19946 == 19945) total += ReferenceEquals(kept[^1], next) && seen[^1] == sizes ? 1000000 : 0;
    total += next() + (sizes.Count == 0 ? 1 : sizes[0]);
}
Console.WriteLine($"{total} {string.Join(",", kept.Select(read => read()))}");

// Which selectors run, and when, if the end of a query needs only part of it.
using Sequence = System.Collections.Generic.IEnumerable<int>;

string log = "";
T Note<T>(string tag, int item, T result) { log += tag + item; return result; }

Sequence Yielded()
{
    try { foreach (int item in new[] { 3, 1, 4, 2 }) yield return Note("y", item, item); }
    finally { log += "."; }
}

Func<Sequence, Sequence>[] steps =
[
    q => q.Where(x => Note("w", x, x != 4)),
    q => q.Select(x => Note("s", x, x + 1)),
    q => q.OrderBy(x => Note("o", x, x % 2)).ThenByDescending(x => Note("t", x, x)),
    q => q.Where(x => Note("w", x, x != 4)).Reverse(),
    q => q.Select(x => Note("s", x, x)).Concat([7]),
    q => q.Select(x => Note("s", x, x)).SkipLast(1),
    q => q.Select(x => Note("s", x, x)).TakeLast(2),
    q => q.OrderBy(x => Note("o", x, x)).Take(2),
];
Func<Sequence, object>[] ends =
[
    q => q.Any(), q => q.First(), q => q.Last(), q => q.Count(), q => q.Contains(3), q => q.Last(x => Note("p", x, true)),
    q => q.TryGetNonEnumeratedCount(out _), q => string.Concat(q),
];
foreach (var step in steps)
    foreach (Sequence source in new[] { new[] { 3, 1, 4, 2 }, Yielded() })
        Console.WriteLine(string.Join(" ", ends.Select(end => { log = ""; return end(step(source)) + ":" + log; })));

foreach (Range range in new[] { ^3..^1, 1..^1, ^3..2, ^9.., ..^9, 1..3 })
    Console.WriteLine($"{range} {string.Concat(Yielded().Take(range))} {string.Concat(Yielded().ToList().Take(range))}");
Console.WriteLine(string.Join(" ", Enumerable.Sequence(1, 10, 4).Concat(Enumerable.Sequence(3, 1, -1))));
Console.WriteLine(string.Join(" ", Enumerable.Sequence<byte>(250, 255, 3)) + " " + Enumerable.InfiniteSequence(0.5, 2).ElementAt(3));

// Tuple names flow through generic methods and deconstruction.
var edges = new (char From, char To, int Cost)[] { ('a', 'b', 7), ('a', 'c', 9), ('a', 'f', 14), ('b', 'c', 10), ('b', 'd', 15), ('c', 'd', 11), ('c', 'f', 2), ('d', 'e', 6), ('f', 'e', 9) };
var graph = edges.Concat(edges.Select(e => (e.To, e.From, e.Cost))).ToLookup(e => e.Item1, e => (Node: e.Item2, e.Cost));
var best = new Dictionary<char, (int Cost, char? Via)> { ['a'] = (0, null) };
var queue = new PriorityQueue<char, int>([('a', 0)]);
while (queue.TryDequeue(out var node, out var cost))
    foreach (var (next, step) in graph[node])
        if (!best.TryGetValue(next, out var known) || cost + step < known.Cost)
        {
            best[next] = (cost + step, node);
            queue.Enqueue(next, cost + step);
        }
IEnumerable<char> Path(char? c) => c is { } here ? Path(best[here].Via).Append(here) : [];
foreach (var (key, (total, _)) in best.OrderBy(p => p.Key)) Console.WriteLine($"{key} {total,2} {string.Join('>', Path(key))}");
var seen = new SortedSet<char>(Comparer<char>.Create((x, y) => y - x));
var stack = new Stack<char>("a");
while (stack.TryPop(out char top))
    if (seen.Add(top)) graph[top].Select(e => e.Node).Except(seen).ToList().ForEach(stack.Push);
Console.WriteLine(string.Concat(seen) + seen.Min);

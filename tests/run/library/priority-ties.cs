// Numbers of each kind leave a PriorityQueue in .NET's order, ties and odd values included.
void Drain<T>(params T[] priorities)
{
    var queue = new PriorityQueue<int, T>();
    for (int i = 0; i < 40; i++) queue.Enqueue(i, priorities[i * 7 % priorities.Length]);
    var order = new List<int>();
    while (queue.TryDequeue(out int element, out _)) order.Add(element);
    Console.WriteLine(string.Join(" ", order));
}

Drain(3, int.MinValue, -1, int.MaxValue, 0, 3);
Drain(3L, long.MinValue, -1, long.MaxValue, 1L << 40, 3);
Drain(0.0, -0.0, double.NaN, -double.NaN, double.NegativeInfinity, double.PositiveInfinity, -1.5, -2.5, double.Epsilon, 1.5);
Drain(3UL, ulong.MaxValue, 0UL, 1UL << 63);

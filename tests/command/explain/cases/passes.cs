// Loops whose closures do, or do not, see a later pass's values.
class Passes
{
    static readonly List<Func<int>> kept = [];
    int field;

    struct Cursor
    {
        public int At;

        public void Advance() => At++;

        public readonly int Peek() => At;

        public int Look() => At;
    }

    static void Bump(ref int n) => n++;

    static int Read(in int n) => n;

    void Changes(int[] items, TextReader reader, List<int> list)
    {
        for (field = 0; field < 3; field++)
            kept.Add(() => field); // hazard: not shared-loop-variable
        int byRef = 0, byIn = 0, bySwap = 0, other = 1;
        var cursor = new Cursor();
        var still = new Cursor();
        foreach (int item in items)
        {
            Bump(ref byRef);
            Read(in byIn);
            (bySwap, other) = (other, bySwap);
            cursor.Advance();
            still.Look();
            list.Add(item);
            kept.Add(() => byRef); // hazard: shared-loop-variable
            kept.Add(() => byIn); // hazard: not shared-loop-variable
            kept.Add(() => bySwap); // hazard: shared-loop-variable
            kept.Add(() => cursor.Peek()); // hazard: shared-loop-variable
            kept.Add(() => still.Peek()); // hazard: not shared-loop-variable
            kept.Add(() => list.Count); // hazard: not shared-loop-variable
        }
        while (reader.ReadLine() is { } fresh)
            kept.Add(() => fresh.Length); // hazard: not shared-loop-variable
        while (int.TryParse(reader.ReadLine(), out int parsed))
            kept.Add(() => parsed); // hazard: not shared-loop-variable
        string line;
        while ((line = reader.ReadLine()) != null)
            kept.Add(() => line.Length); // hazard: shared-loop-variable
    }

    static void Parameter(int left)
    {
        while (left-- > 0)
            kept.Add(() => left); // hazard: shared-loop-variable
    }

    static void ByLambda(int[] items)
    {
        int count = 0, total = 0;
        Action step = () => count++;
        foreach (int item in items)
        {
            step();
            kept.Add(() => count); // hazard: shared-loop-variable
            Array.ForEach(items, n => total += n); // hazard: not shared-loop-variable
            kept.Add(() => total); // hazard: shared-loop-variable
        }
    }

    static void OnlyClosuresWrite(int[] items)
    {
        int clicks = 0;
        foreach (int item in items)
            kept.Add(() => clicks += item); // hazard: not shared-loop-variable
    }

    static void ChangedAfter(int[] items)
    {
        int scale = 1;
        foreach (int item in items)
            kept.Add(() => item * scale); // hazard: not shared-loop-variable
        scale = 2;
    }

    static Func<int> LastPass(int[] items)
    {
        for (int i = 0; i < items.Length; i++)
            if (items[i] > 0)
                return () => i; // hazard: not shared-loop-variable, not allocates-in-loop
        for (int i = 0; i < items.Length; i++)
            if (items[i] < 0)
            {
                kept.Add(() => i); // hazard: not shared-loop-variable, not allocates-in-loop
                break;
            }
        return null;
    }

    static void Jumping()
    {
        int n = 0;
    again:
        kept.Add(() => n); // hazard: shared-loop-variable, allocates-in-loop
        if (++n < 3)
            goto again;
    }

    static void Inner()
    {
        for (int row = 0; row < 3; row++)
            foreach (int column in new[] { 1, 2 })
                kept.Add(() => row * column); // hazard: shared-loop-variable
        foreach (int row in new[] { 1, 2 })
        {
            int sum = 0;
            for (int column = 0; column < 3; column++)
                sum += column;
            kept.Add(() => sum); // hazard: not shared-loop-variable
        }
    }

    static void BeforeTheLoop()
    {
        int i = 0;
        Func<int> read = () => i; // hazard: not shared-loop-variable
        int Get() => i;
        for (; i < 3; i++)
        {
            kept.Add(read);
            kept.Add(Get); // hazard: shared-loop-variable
        }
    }

    static void InLocalFunction()
    {
        for (int i = 0; i < 3; i++)
        {
            void Remember() => kept.Add(() => i); // hazard: shared-loop-variable
            Remember();
        }
    }

    static void Arrays()
    {
        var tasks = new Task[3];
        var threads = new Thread[3];
        var lazies = new Lazy<int>[3];
        var pairs = new List<KeyValuePair<int, Func<int>>>();
        var table = new Func<int>[3, 3];
        for (int i = 0; i < 3; i++)
        {
            tasks[i] = Task.Run(() => i); // hazard: shared-loop-variable
            threads[i] = new Thread(() => Console.Write(i)); // hazard: shared-loop-variable
            threads[i].Start();
            lazies[i] = new(() => i); // hazard: shared-loop-variable
            pairs.Add(KeyValuePair.Create<int, Func<int>>(i, () => i)); // hazard: shared-loop-variable
            table[i, i] = () => i; // hazard: shared-loop-variable
        }
        Task.WaitAll(tasks);
        foreach (var thread in threads)
            thread.Join();
        Console.Write(lazies[0].Value + pairs.Count + table[0, 0]());
    }

    static void Chained(IEnumerable<int> numbers)
    {
        Func<int, int> all = n => n;
        Task last = Task.CompletedTask;
        IOrderedEnumerable<int> sorted = numbers.Order();
        for (int i = 0; i < 3; i++)
        {
            var before = all;
            all = n => before(n) + i; // hazard: shared-loop-variable
            last = last.ContinueWith(_ => Console.Write(i)); // hazard: shared-loop-variable
            sorted = sorted.ThenBy(n => n % (i + 1)); // hazard: shared-loop-variable
            numbers = from n in numbers where n != i select n; // hazard: shared-loop-variable
        }
        last.Wait();
        Console.Write(all(0) + sorted.First() + numbers.Count());
    }

    static void Consumed(List<int> numbers, Dictionary<int, int[]> results, Sensor sensor)
    {
        int best = 0;
        for (int i = 0; i < 3; i++)
        {
            results[i] = numbers.Where(n => n > i).ToArray(); // hazard: not shared-loop-variable
            results[i] = [.. numbers.Where(n => n > i)]; // hazard: not shared-loop-variable
            best = Math.Max(best, numbers.Select(n => n * i).DefaultIfEmpty().Max()); // hazard: not shared-loop-variable
            numbers.RemoveAll(n => n == i); // hazard: not shared-loop-variable
            Parallel.For(0, 2, k => Console.Write(k + i)); // hazard: not shared-loop-variable
            using (new Scope(() => Console.Write(i))) // hazard: not shared-loop-variable
                Console.Write(".");
            Action handler = () => Console.Write(i); // hazard: not shared-loop-variable
            sensor.Stopped += handler;
            sensor.Stop();
            sensor.Stopped -= handler;
            var local = new Sensor();
            local.Stopped += () => Console.Write(i); // hazard: not shared-loop-variable
            local.Stop();
            foreach (var group in numbers.GroupBy(n => n % (i + 1))) // hazard: not shared-loop-variable
                results[group.Key] = group.ToArray();
        }
    }

    static async Task Awaited(int[] items)
    {
        for (int i = 0; i < 3; i++)
        {
            var first = Task.Run(() => i); // hazard: not shared-loop-variable
            var second = Task.Run(() => -i); // hazard: not shared-loop-variable
            Console.Write(await first + await second);
            await Task.WhenAll(items.Select(async n => { await Task.Yield(); return n + i; })); // hazard: not shared-loop-variable
            var batch = new List<Task>();
            foreach (int item in items)
                batch.Add(Task.Run(() => item + i)); // hazard: not shared-loop-variable
            await Task.WhenAll(batch);
            var all = new Task[1];
            all[0] = Task.Run(() => i); // hazard: not shared-loop-variable
            Task.WaitAll(all);
            Console.Write(Task.Run(() => i).GetAwaiter().GetResult()); // hazard: not shared-loop-variable
            var started = new Task(() => Console.Write(i)); // hazard: not shared-loop-variable
            started.Start();
            started.Wait();
            using var timer = new Timer(_ => Console.Write(i), null, 0, 1); // hazard: not shared-loop-variable
        }
    }

    static void Drained()
    {
        var queue = new Queue<Action>();
        for (int i = 0; i < 3; i++)
        {
            queue.Enqueue(() => Console.Write(i)); // hazard: not shared-loop-variable
            while (queue.Count > 0)
                queue.Dequeue()();
        }
    }

    static IEnumerable<IEnumerable<int>> Pages(int[] items)
    {
        for (int page = 0; page < 3; page++)
        {
            yield return items.Where(n => n / 10 == page); // hazard: shared-loop-variable
            yield return items.Where(n => n / 10 == page).ToList(); // hazard: not shared-loop-variable
            foreach (int n in items.Where(n => n == page)) // hazard: not shared-loop-variable
                yield return [n];
        }
    }
}

sealed class Scope(Action leave) : IDisposable
{
    public void Dispose() => leave();
}

class Sensor
{
    public event Action Stopped;

    public void Stop() => Stopped?.Invoke();
}

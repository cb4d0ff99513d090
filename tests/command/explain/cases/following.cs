// Delegates that reach their keeper through other methods, objects and variables.
using System.Collections.Concurrent;

interface IScheduler
{
    void Post(Action work);
}

class Scheduler : IScheduler
{
    readonly Queue<Action> waiting = new();

    public void Post(Action work) => waiting.Enqueue(work);
}

record Job(string Name, Action Work);

class Bus
{
    public static Bus Instance { get; } = new();
    static readonly Dictionary<string, List<Action>> topics = new();
    readonly List<Action> handlers = [];

    public event Action Raised;
    public static event Action Anything;

    public Action Callback { get; set; }

    public void Add(Action handler) => handlers.Add(handler);

    public void Subscribe(Action handler) => Raised += handler;

    public static void On(string topic, Action handler)
    {
        if (!topics.TryGetValue(topic, out var list))
            return;
        list.Add(handler);
    }
}

class Loops
{
    static readonly List<Action> later = [];
    static readonly ConcurrentDictionary<int, int> squares = new();

    static Func<T> Same<T>(Func<T> read) => read;

    static Action Logged(Action work) => () => { Console.WriteLine(); work(); };

    static IEnumerable<int> Keep(IEnumerable<int> items, Func<int, bool> test)
    {
        foreach (int item in items)
            if (test(item))
                yield return item;
    }

    static async Task Retry(Action work)
    {
        await Task.Yield();
        work();
    }

    static void Keepers(IScheduler scheduler, Action[] slots, List<Job> jobs, Bus bus)
    {
        for (int i = 0; i < 3; i++)
        {
            scheduler.Post(() => Console.Write(i)); // hazard: shared-loop-variable
            slots[i] = () => Console.Write(i); // hazard: shared-loop-variable
            jobs.Add(new Job("a", () => Console.Write(i))); // hazard: shared-loop-variable
            bus.Raised += () => Console.Write(i); // hazard: shared-loop-variable
            later.Add(Logged(() => Console.Write(i))); // hazard: shared-loop-variable
            Logged(() => Console.Write(i))(); // hazard: not shared-loop-variable
            Console.Write(Same(() => i)()); // hazard: not shared-loop-variable
            Console.Write(squares.GetOrAdd(i, _ => i * i)); // hazard: not shared-loop-variable
            new Job("b", () => Console.Write(i)).Work(); // hazard: not shared-loop-variable
            Console.Write(new Lazy<int>(() => i).Value); // hazard: not shared-loop-variable
        }
    }

    static void Locals(int[] numbers)
    {
        Action all = null, each;
        Func<int> last = null;
        var kept = new List<Func<int>>();
        var table = new Dictionary<int, Func<int>>();
        IEnumerable<int> rest = numbers;
        for (int i = 0; i < 3; i++)
        {
            all += () => Console.Write(i); // hazard: shared-loop-variable
            last = () => i; // hazard: shared-loop-variable
            kept.Add(() => i); // hazard: shared-loop-variable
            table[i] = () => i; // hazard: shared-loop-variable
            each = () => Console.Write(i); // hazard: not shared-loop-variable
            each();
            var query = numbers.Where(n => n > i); // hazard: not shared-loop-variable
            foreach (int n in query)
                Console.Write(n);
            rest = Keep(rest, n => n != i); // hazard: shared-loop-variable
            Console.Write(Keep(numbers, n => n != i).Count()); // hazard: not shared-loop-variable
        }
        all();
        Console.Write(last() + kept[0]() + table[0]() + rest.Count());
    }

    static void Nested()
    {
        for (int row = 0; row < 3; row++)
        {
            var cells = new List<Action>();
            for (int column = 0; column < 3; column++)
            {
                cells.Add(() => Console.Write(row)); // hazard: not shared-loop-variable
                cells.Add(() => Console.Write(column)); // hazard: shared-loop-variable
            }
            cells.ForEach(cell => cell());
        }
    }

    static void Indirect(int[] numbers)
    {
        var kept = new List<Action>();
        int count = 0, hits = 0;
        void Step() => count++;
        void Remember(Action work) => kept.Add(work);
        foreach (int number in numbers)
        {
            Step();
            Remember(() => Console.Write(count)); // hazard: shared-loop-variable
            later.Add(() => hits++); // hazard: not shared-loop-variable
            Array.ForEach(numbers, n =>
                later.Add(() => Console.Write(count + n))); // hazard: shared-loop-variable
        }
        kept[0]();
    }

    static void Outs(Queue<string> lines, int width)
    {
        string line;
        while (lines.TryDequeue(out line))
        {
            later.Add(() => Console.Write(line)); // hazard: shared-loop-variable
            Console.Write(width.ToString());
            later.Add(() => Console.Write(width)); // hazard: not shared-loop-variable
        }
    }

    static async Task Tasks()
    {
        var running = new List<Task>();
        for (int i = 0; i < 3; i++)
        {
            await Task.Run(() => Console.Write(i)); // hazard: not shared-loop-variable
            Task.Run(() => Console.Write(i)).Wait(); // hazard: not shared-loop-variable
            await Retry(() => Console.Write(i)); // hazard: not shared-loop-variable
            running.Add(Retry(() => Console.Write(i))); // hazard: shared-loop-variable
            _ = Task.Run(() => Console.Write(i)); // hazard: shared-loop-variable
            new Thread(() => Console.Write(i)).Start(); // hazard: shared-loop-variable
            var joined = new Thread(() => Console.Write(i)); // hazard: not shared-loop-variable
            joined.Start();
            joined.Join();
            await Task.WhenAll(Task.Run(() => i), Task.Delay(1)); // hazard: not shared-loop-variable
        }
        await Task.WhenAll(running);
    }
}

class Widget
{
    readonly Bus own = new();
    readonly List<Action> undo = [];
    int clicks;

    event Action Changed;

    void Click() => clicks++;

    void Listen(Action handler) => Changed += handler;

    void Keepers(Bus bus)
    {
        Bus.Instance.Add(Click); // hazard: keeps-this
        Bus.On("a", () => clicks++); // hazard: keeps-this
        Bus.Anything += Click; // hazard: keeps-this
        bus.Subscribe(Click); // hazard: keeps-this
        own.Raised += Click; // hazard: keeps-this
        bus.Raised -= Click; // hazard: not keeps-this
        Listen(Click); // hazard: not keeps-this
        undo.Add(() => clicks--); // hazard: not keeps-this
        Bus.Anything += undo.Clear; // hazard: not keeps-this
    }

    async Task Later(Bus bus, int step)
    {
        await Task.Yield();
        bus.Raised += () => clicks += step; // hazard: keeps-this
        Changed += Click; // hazard: not keeps-this
        bus.Raised += Click; // hazard: keeps-this
    }

    void ByAnotherName()
    {
        var self = this;
        Bus.Anything += () => self.Click(); // hazard: keeps-this
    }

    Func<int> Neighbour(int[] data, int start)
    {
        int sum = data.Sum(n => n + clicks + start);
        return () => start; // hazard: unused-capture, not keeps-this
    }

    static Func<int> Cleared(int size)
    {
        var buffer = new byte[size];
        int sum = Enumerable.Range(0, size).Sum(i => buffer[i]);
        buffer = null;
        return () => sum; // hazard: not unused-capture
    }

    static Func<int> ThroughHelper(byte[] buffer, int extra)
    {
        Func<int> length = () => buffer.Length; // hazard: not unused-capture
        return () => length() + extra; // hazard: not unused-capture
    }

    static Func<int> OnlyText(string text, int extra)
    {
        int count = text.Count(c => c == text[0]);
        return () => extra; // hazard: not unused-capture
    }

    static int Consumed(List<int[]> rows, int[] weights, int least) =>
        rows.SelectMany(row =>
            row.Where(n => n > least)) // hazard: not unused-capture
            .Sum(n => weights[n]);

    static Func<object> Apart(object item)
    {
        switch (item)
        {
            case byte[] bytes:
                return () => bytes; // hazard: not unused-capture
            case List<int> list:
                return () => list; // hazard: not unused-capture
        }
        return null;
    }

    static Func<int> SetLater(int extra)
    {
        byte[] buffer = null;
        Func<int> result = () => extra; // hazard: unused-capture
        if (extra > 0)
            buffer = new byte[extra];
        Console.Write(Enumerable.Range(0, 2).Sum(i => buffer[i]));
        return result;
    }

    Func<int> current;

    void ForAWhile(byte[] buffer, int extra)
    {
        var saved = current;
        current = () => extra; // hazard: not unused-capture
        Console.Write(Enumerable.Range(0, 2).Sum(i => buffer[i]));
        current = saved;
    }

    static void Out(byte[] buffer, int extra, out Func<int> result)
    {
        extra += Enumerable.Range(0, 2).Sum(i => buffer[i]);
        result = () => extra; // hazard: unused-capture
    }

    static async Task<Func<int>> Eventually(byte[] buffer, int extra)
    {
        extra += await Task.Run(() => buffer.Length); // hazard: not unused-capture
        return () => extra; // hazard: unused-capture
    }

    static IEnumerable<Func<int>> Yielded(byte[] buffer, int extra)
    {
        extra += Enumerable.Range(0, 2).Sum(i => buffer[i]);
        yield return () => extra; // hazard: unused-capture
    }

    static List<Func<int>> Listed(byte[] buffer, int extra)
    {
        extra += Enumerable.Range(0, 2).Sum(i => buffer[i]);
        return [() => extra]; // hazard: unused-capture
    }
}

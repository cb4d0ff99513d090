// The same hazards in the shapes that applications give them.
using System.Collections.Concurrent;

static class Registry
{
    public static readonly Dictionary<string, Func<string>> ByName = new();
    public static readonly ConcurrentDictionary<string, Func<string>> Shared = new();
    public static readonly List<(string Name, Action Run)> Pairs = new();
    public static readonly Action[] Slots = new Action[4];
    public static Action Chain;
    public static Lazy<string> Title;

    public static Func<string> Current { get; set; }

    public static T Measure<T>(Func<T> work)
    {
        try { return work(); }
        finally { Console.Write("."); }
    }
}

static class Cache<T>
{
    static readonly List<Func<T>> makers = new();

    public static void Add(Func<T> maker) => makers.Add(maker);
}

class Button
{
    public event EventHandler Clicked;
    public Action OnClick { get; set; }
}

class View
{
    protected event Action Closed;
}

class Page<T> : View
{
    readonly Dictionary<string, Action> commands = new();
    readonly Button button = new();
    string title = "";
    T model;

    Page(Button other)
    {
        other.Clicked += (_, _) => title = ""; // hazard: keeps-this
        Closed += () => title = null; // hazard: not keeps-this
        commands["clear"] = () => title = ""; // hazard: not keeps-this
    }

    void Publish(int id)
    {
        Registry.ByName["a"] = () => title; // hazard: keeps-this
        Registry.Shared.TryAdd("a", () => title); // hazard: keeps-this
        Registry.Shared.GetOrAdd("a", () => title); // hazard: keeps-this
        Registry.Pairs.Add(("a", () => title = "")); // hazard: keeps-this
        Registry.Slots[0] = () => title = ""; // hazard: keeps-this
        Registry.Chain += () => title = ""; // hazard: keeps-this
        Registry.Title = new(() => title); // hazard: keeps-this
        Registry.Current = ToString; // hazard: keeps-this
        Cache<T>.Add(() => model); // hazard: keeps-this
        Registry.Measure(() => title + id); // hazard: not keeps-this
        Parallel.For(0, 2, i => Console.Write(title)); // hazard: not keeps-this
        Task.Delay(1).ContinueWith(_ => title); // hazard: keeps-this
    }

    void ByLocalFunction(Button other)
    {
        void Handle(object sender, EventArgs e) => title = "";
        other.Clicked += Handle; // hazard: keeps-this
        EventHandler handler = (_, _) => title = ""; // hazard: keeps-this
        other.Clicked += handler;
    }

    void Weakly(Button other)
    {
        var weak = new WeakReference<Page<T>>(this);
        other.Clicked += (_, _) => weak.TryGetTarget(out _); // hazard: not keeps-this
    }

    void Linked(Button[] others, int limit)
    {
        Console.Write(others.Count(b => b == button && limit > 0));
        foreach (var other in others)
            other.Clicked += (_, _) => Console.Write(other.ToString() + limit); // hazard: keeps-this, allocates-in-loop
    }

    void Unlinked(Button[] others, int limit)
    {
        Console.Write(others.Count(b => b == button && limit > 0));
        foreach (var other in others)
            other.Clicked += (_, _) => Console.Write(other); // hazard: not keeps-this, not unused-capture
    }

    void Stored(byte[] data, int id)
    {
        id += data.Count(b => b == data[0]);
        commands["a"] = () => Console.Write(id); // hazard: unused-capture
    }

    Func<string> Describe() => () => title; // hazard: not keeps-this, not unused-capture

    static IEnumerable<int> Query(int[] numbers, HashSet<int> seen, int least)
    {
        least += numbers.Count(n => seen.Contains(n));
        return from n in numbers
               where n > least // hazard: unused-capture
               select n;
    }

    static (Func<int>, int) InTuple(byte[] data, int id)
    {
        int count = data.Count(b => b == data[0]);
        return (() => id, count); // hazard: unused-capture
    }

    static List<Button> Buttons(int count)
    {
        var buttons = new List<Button>();
        for (int i = 0; i < count; i++)
        {
            var button = new Button { OnClick = () => Console.Write(i) }; // hazard: shared-loop-variable
            button.Clicked += delegate { Console.Write(i); }; // hazard: shared-loop-variable
            buttons.Add(button);
        }
        return buttons;
    }

    static void Walks(LinkedListNode<int> node, Stack<Action> undo, int[] numbers)
    {
        for (; node != null; node = node.Next)
            undo.Push(() => Console.Write(node.Value)); // hazard: shared-loop-variable
        int i = 0;
        do
        {
            void Show() => Console.Write(i);
            undo.Push(Show); // hazard: shared-loop-variable, allocates-in-loop
            Array.Sort(numbers, (a, b) => a % (i + 1) - b); // hazard: not shared-loop-variable
            Console.Write(string.Join(",", numbers.Select(n => n + i))); // hazard: not shared-loop-variable
        } while (++i < 3);
    }

    static void Batches(int[] numbers)
    {
        var results = new List<int>();
        var queries = new List<IEnumerable<int>>();
        var batch = new List<Action>();
        Func<int> previous = null;
        for (int i = 0; i < 3; i++)
        {
            results.AddRange(numbers.Where(n => n > i)); // hazard: not shared-loop-variable
            queries.Add(numbers.Where(n => n > i)); // hazard: shared-loop-variable
            batch.Add(() => Console.Write(i)); // hazard: not shared-loop-variable
            batch.ForEach(work => work());
            batch.Clear();
            Console.Write(previous?.Invoke());
            previous = () => i; // hazard: shared-loop-variable
        }
        Console.Write(results.Count + queries.Count);
    }

    static void Moving(Stack<Action> undo)
    {
        for (var at = (X: 0, Y: 0); at.X < 3; at.X++)
            undo.Push(() => Console.Write(at.X)); // hazard: shared-loop-variable
    }

    static void Unread()
    {
        var actions = new Action[3];
        int size = 1;
        for (int i = 0; i < 3; i++)
        {
            Console.Write(Registry.Measure(() => i));
            actions[i] = () => Console.Write(size); // hazard: not shared-loop-variable
        }
        size++;
        actions[0]();
    }

    static void Mutual()
    {
        Func<int, bool> even = null, odd = null;
        even = n => n == 0 || odd(n - 1); // hazard: cycle
        odd = n => n != 0 && even(n - 1); // hazard: cycle
        Action tick = null;
        tick += () => tick(); // hazard: cycle
    }

    static void Outer(int a)
    {
        Action inner = null;
        Action outer = () =>
            inner = () => Console.Write(a); // hazard: cycle
        outer();
    }
}

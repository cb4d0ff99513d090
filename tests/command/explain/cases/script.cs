// A program of top-level statements, and the small classes around one.
using System.Text;

var actions = new List<Action>();
var timers = new Dictionary<string, Func<int>>();
for (var i = 0; i < 3; i++)
    actions.Add(() => Console.Write(i)); // hazard: shared-loop-variable, allocates-in-loop, not cycle
int round = 0;
while (round < 2)
{
    timers["r" + round] = () => round * 2; // hazard: shared-loop-variable
    round++;
}
foreach (var action in actions)
    Run(() => action()); // hazard: not shared-loop-variable, allocates-in-loop
var menu = new Menu();
for (int index = 0; index < 3; index++)
{
    menu.Add("a", () => Console.Write(index)); // hazard: shared-loop-variable
    menu.Show(() => index); // hazard: not shared-loop-variable
    menu[index] = () => Console.Write(index); // hazard: shared-loop-variable
    Defer(() => Console.Write(index)); // hazard: shared-loop-variable
}
var stages = Enumerable.Empty<Func<int>>();
for (int stage = 0; stage < 3; stage++)
    stages = stages.Append(() => stage); // hazard: shared-loop-variable
Func<int, int> composed = n => n;
for (int k = 1; k < 3; k++)
    composed = composed.Then(n => n * k); // hazard: shared-loop-variable
Node head = null;
for (int k = 0; k < 3; k++)
    head = new Node(() => k, head); // hazard: shared-loop-variable
var options = new List<Option>();
for (int k = 0; k < 3; k++)
{
    var option = new Option("a", null);
    options.Add(option with { Read = () => k }); // hazard: shared-loop-variable
}
var text = new StringBuilder();
for (int k = 0; k < 3; k++)
    text.AppendJoin(",", actions.Select(_ => k)); // hazard: not shared-loop-variable
var totals = new List<int>();
for (int k = 0; k < 3; k++)
{
    Func<int> square = () => k * k; // hazard: not shared-loop-variable
    totals.Add(square());
    totals.Add(Memo(() => k)()); // hazard: not shared-loop-variable
    totals.Add(new Node(() => k, null).Read()); // hazard: not shared-loop-variable
    totals = totals.OrderBy(n => n % (k + 1)).Take(5).ToList(); // hazard: not shared-loop-variable
    totals.InsertRange(0, totals.Where(n => n > k).ToArray()); // hazard: not shared-loop-variable
}
var slots = new Slot[3];
for (int k = 0; k < 3; k++)
    slots[k].Read = () => k; // hazard: shared-loop-variable
var names = new List<string>();
for (int k = 0; k < 3; k++)
{
    var job = new Option("a", () => k); // hazard: not shared-loop-variable
    names.Add(job.Name + job.Read());
    names.Add(job.Describe());
}
Console.Write(stages.Count() + composed(1) + head.Read() + options.Count + slots[0].Read() + names.Count);

void Defer(Action work) => actions.Add(work);
static void Run(Action work) => work();
static Func<int> Memo(Func<int> compute)
{
    int? known = null;
    return () => known ??= compute(); // hazard: not cycle, not unused-capture
}

record Node(Func<int> Read, Node Next);

record Option(string Name, Func<int> Read)
{
    public string Describe() => Name + Read();
}

struct Slot
{
    public Func<int> Read;
}

static class Functions
{
    public static Func<T, T> Then<T>(this Func<T, T> first, Func<T, T> second) => n => second(first(n));
}

class Menu
{
    readonly List<(string, Action)> items = new();
    readonly Action[] keys = new Action[9];
    int shown;

    public Action this[int key] { set => keys[key] = value; }

    public void Add(string name, Action chosen) => items.Add((name, chosen));

    public void Show(Func<int> read) => shown = read();
}

class Hub
{
    public static readonly Hub Default = new();
    static readonly Lazy<Hub> lazy = new(() => new Hub());
    static Hub current;
    readonly Dictionary<string, List<Action<string>>> topics = new();
    public event EventHandler<string> Said;
    public static event Action Shutdown;

    public static Hub Lazy => lazy.Value;

    public static Hub Current => current ??= new Hub();

    public void On(string topic, Action<string> handler)
    {
        if (!topics.TryGetValue(topic, out var handlers))
            topics[topic] = handlers = new();
        lock (handlers)
            handlers.Add(handler);
    }

    public void Each(Action<string> visit)
    {
        foreach (var topic in topics.Keys)
            visit(topic);
    }
}

interface ISource
{
    event Action Changed;
}

abstract class Screen
{
    protected string title;
    protected Hub Hub { get; } = new();

    protected event Action Loaded;

    protected virtual void Refresh() => title = "";

    protected void Listen(ISource source, Action changed) => source.Changed += changed;

    protected static void Schedule(Action work) => Task.Run(work);

    protected static async Task Retry(Func<Task> work)
    {
        for (int attempt = 0; attempt < 3; attempt++)
            await work();
    }
}

class Inbox : Screen, IDisposable
{
    readonly byte[] cache = new byte[9];
    readonly ISource source;
    readonly Lazy<int> size;
    static readonly List<Inbox> open = [];
    Task loading;

    Inbox(ISource source, Hub hub)
    {
        this.source = source;
        size = new(() => cache.Length); // hazard: not keeps-this
        source.Changed += Refresh; // hazard: keeps-this
        Loaded += Refresh; // hazard: not keeps-this
        Hub.Default.On("a", text => title = text); // hazard: keeps-this
        Hub.Lazy.On("a", text => title = text); // hazard: keeps-this
        Hub.Current.On("a", text => title = text); // hazard: keeps-this
        Hub.Default.Each(text => title = text); // hazard: not keeps-this
        Hub.On("a", text => title = text); // hazard: not keeps-this
        Hub.Shutdown += Dispose; // hazard: keeps-this
        Listen(source, base.Refresh); // hazard: keeps-this
        Schedule(() => title = null); // hazard: keeps-this
        loading = Task.Run(Load); // hazard: keeps-this
        hub.Said += static (_, text) => Console.Write(text); // hazard: not keeps-this
        open.Sort((a, b) => a == this ? -1 : 1); // hazard: not keeps-this
        open.RemoveAll(other => other == this); // hazard: not keeps-this
    }

    async Task Load()
    {
        await Retry(async () => { await Task.Yield(); title = ""; }); // hazard: not keeps-this
        await Task.WhenAll(open.Select(async other => { await Task.Yield(); other.title = title; })); // hazard: not keeps-this
    }

    void InBlock(Hub hub, int limit)
    {
        Console.Write(cache.Count(b => b > limit + cache.Length));
        {
            int copy = limit;
            hub.Said += (_, _) => Console.Write(copy); // hazard: not keeps-this, not unused-capture
        }
    }

    void ByField(Hub hub)
    {
        var bytes = cache;
        hub.Said += (_, _) => Console.Write(bytes.Length); // hazard: not keeps-this, not unused-capture
    }

    void OwnEvent(int[] scores, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        Loaded += () => Console.Write(limit); // hazard: unused-capture, not keeps-this
    }

    void IntoKeeper(List<Action> undo, int[] scores, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        undo.Add(() => Console.Write(limit)); // hazard: unused-capture
    }

    Option Wrapped(int[] scores, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        return new Option("a", () => limit); // hazard: unused-capture
    }

    string Unwrapped(int[] scores, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        return new Option("a", () => limit).Describe(); // hazard: not unused-capture
    }

    int InHelperList(int[] scores, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        var menu = new Menu();
        menu.Add("a", () => Console.Write(limit)); // hazard: not unused-capture
        var steps = new List<Action>();
        void Fill(List<Action> list) => list.Add(() => Console.Write(limit)); // hazard: not unused-capture
        Fill(steps);
        return steps.Count;
    }

    int Retried(int[] scores, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        Retry(async () => { await Task.Yield(); Console.Write(limit); }).Wait(); // hazard: not unused-capture
        var worker = new Thread(() => Console.Write(limit)); // hazard: not unused-capture
        worker.Start();
        worker.Join();
        var tasks = Enumerable.Range(0, 2).Select(n => Task.Run( // hazard: not unused-capture
            () => n + limit)).ToArray(); // hazard: not unused-capture
        Task.WaitAll(tasks);
        var threads = new List<Thread>();
        for (int i = 0; i < 2; i++)
            threads.Add(new Thread(() => Console.Write(limit))); // hazard: not unused-capture
        threads.ForEach(thread => thread.Start());
        foreach (var thread in threads)
            thread.Join();
        return 0;
    }

    Func<int> FromList(int[] scores, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        var choices = new Dictionary<int, Func<int>> { [1] = () => limit }; // hazard: unused-capture
        return choices.TryGetValue(1, out var choice) ? choice : null;
    }

    IEnumerable<int> Lazily(int[] scores, List<int> items, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        foreach (int item in items.Where(n => n > limit)) // hazard: not unused-capture
            yield return item;
    }

    IEnumerable<IGrouping<int, int>> Grouped(int[] scores, List<int> items, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        return items.GroupBy(n => n % limit); // hazard: unused-capture
    }

    int[] FirstGroup(int[] scores, List<int> items, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        return items.Where(n => n > limit).Chunk(2).First(); // hazard: not unused-capture
    }

    List<int> Flattened(int[] scores, List<int[]> rows, int limit)
    {
        Console.Write(scores.Count(n => n > scores[0]));
        return rows.SelectMany(row =>
            row.Where(n => n > limit)).ToList(); // hazard: not unused-capture
    }

    static int Combined(int seed)
    {
        Func<int, int> step = n => n + seed; // hazard: cycle
        Func<int, int> twice = n => step(step(n)); // hazard: not cycle
        Action log = null;
        log = Wrap(() => log()); // hazard: cycle
        Func<int> result = Memo(() => seed); // hazard: not cycle
        return twice(result());
    }

    static Action Wrap(Action work) => work;

    static Func<int> Memo(Func<int> compute) => compute;

    static int Evaluated(int seed)
    {
        int value = Memo(() => seed)(); // hazard: not cycle
        var list = Enumerable.Range(0, 2).Select(n => n + seed).ToList(); // hazard: not cycle
        return list.Count(n => n > value + list.Count);
    }

    public void Dispose() => source.Changed -= Refresh; // hazard: not keeps-this
}

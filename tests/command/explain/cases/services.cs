// Closures that pass through the registries, builders and base classes of an application.
using System.Collections.Concurrent;

abstract class Dispatcher
{
    public virtual void Post(Action work) { }
}

class QueueingDispatcher : Dispatcher
{
    readonly Queue<Action> waiting = new();

    public override void Post(Action work) => waiting.Enqueue(work);
}

sealed class Builder
{
    readonly List<Func<string, string>> steps = [];

    public Builder Use(Func<string, string> step)
    {
        steps.Add(step);
        return this;
    }

    public Func<string, string> Build() => text => steps.Aggregate(text, (soFar, step) => step(soFar));
}

sealed class Subscription(Action release) : IDisposable
{
    public void Dispose() => release();
}

struct Command
{
    public string Name;
    public Action Run;
}

class Link
{
    public Action Work;
    public Link Next;
}

class Sensor
{
    Action<int> changed;
    readonly List<Action<int>> listeners = [];
    public Action<int> Callback;

    public event Action<int> Changed
    {
        add => changed += value;
        remove => changed -= value;
    }

    public event Action Stopped;

    public IDisposable Listen(Action<int> listener)
    {
        listeners.Add(listener);
        return new Subscription(() => listeners.Remove(listener));
    }
}

static class Globals
{
    public static readonly Sensor Sensor = new();
    public static readonly Builder Pipeline = new();
    public static readonly HashSet<Action> Hooks = [];
    public static readonly SortedDictionary<int, List<Action>> ByPriority = new();
    public static readonly ConcurrentDictionary<string, List<Action>> ByTopic = new();
    public static readonly ConcurrentQueue<Action> Queue = new();
    public static readonly PriorityQueue<Action, int> Timed = new();
    public static readonly LinkedList<Action> Linked = new();
    public static readonly List<Command> Commands = [];
    public static readonly List<WeakReference<Action>> Weak = [];
    public static readonly Action[,] Grid = new Action[2, 2];
    public static readonly Dictionary<int, string> Names = new();
    public static readonly Dictionary<Type, Delegate> Handlers = new();
    public static Action[] All = [];
    public static Link Head;
    public static object Anything;
    public static IEnumerable<int> Query;
    public static List<int> Answers;
    public static Task Pending;
    public static IComparer<int> Order;
    public static int Count;

    public static void Register<T>(Action<T> handler) => Handlers[typeof(T)] = handler;

    public static void RegisterAll(params Action[] hooks)
    {
        foreach (var hook in hooks)
            Hooks.Add(hook);
    }

    public static void RunAll(params Action[] hooks)
    {
        foreach (var hook in hooks)
            hook();
    }

    public static void Later(this Action work) => Queue.Enqueue(work);

    public static void Assign(ref Action slot, Action work) => slot = work;

    public static Action Slot;

    public static T Cached<T>(Dictionary<int, T> cache, int key, Func<int, T> make) =>
        cache.TryGetValue(key, out var known) ? known : cache[key] = make(key);
}

class Monitor
{
    int level;
    string name = "";
    Action onIdle;
    static Func<int> latest;

    event Action Idle;

    void Tick() => level++;

    void Statics()
    {
        Globals.Hooks.Add(Tick); // hazard: keeps-this
        Globals.ByPriority[1].Add(Tick); // hazard: keeps-this
        Globals.ByPriority[2] = [Tick]; // hazard: keeps-this
        Globals.ByPriority.Add(3, new List<Action> { Tick }); // hazard: keeps-this
        Globals.ByTopic.GetOrAdd("a", _ => new()).Add(Tick); // hazard: keeps-this
        Globals.Timed.Enqueue(Tick, 1); // hazard: keeps-this
        Globals.Linked.AddLast(Tick); // hazard: keeps-this
        Globals.Commands.Add(new Command { Name = "a", Run = Tick }); // hazard: keeps-this
        Globals.Weak.Add(new(Tick)); // hazard: not keeps-this
        Globals.Grid[0, 1] = Tick; // hazard: keeps-this
        Globals.All = [.. Globals.All, Tick]; // hazard: keeps-this
        Globals.Head = new Link { Work = Tick, Next = Globals.Head }; // hazard: keeps-this
        Globals.Anything = new { Run = (Action)Tick }; // hazard: keeps-this
        Globals.Register<int>(n => level = n); // hazard: keeps-this
        Globals.RegisterAll(Tick); // hazard: keeps-this
        Globals.RunAll(Tick); // hazard: not keeps-this
        ((Action)Tick).Later(); // hazard: keeps-this
        Globals.Assign(ref Globals.Slot, Tick); // hazard: keeps-this
        Globals.Assign(ref onIdle, Tick); // hazard: not keeps-this
        Globals.Pipeline.Use(text => text).Use(text => text + name); // hazard: keeps-this
        new Builder().Use(text => text + name).Build()("a"); // hazard: not keeps-this
        Globals.Sensor.Listen(n => level = n); // hazard: keeps-this
        Globals.Sensor.Callback = n => level = n; // hazard: keeps-this
        latest ??= () => level; // hazard: keeps-this
        Globals.Query = Enumerable.Range(0, 3).Where(n => n > level); // hazard: keeps-this
        Globals.Answers = Enumerable.Range(0, 3).Where(n => n > level).ToList(); // hazard: not keeps-this
        Globals.Answers = Globals.Answers.FindAll(n => n > level); // hazard: not keeps-this
        Globals.Answers.AddRange(Enumerable.Range(0, 3).Select(n => n + level)); // hazard: not keeps-this
        Globals.Answers = new List<int>(Globals.Answers.Select(n => n + level)); // hazard: not keeps-this
        Globals.Answers = [.. Globals.Answers.Select(n => n + level)]; // hazard: not keeps-this
        Globals.Answers.Sort((a, b) => a * level - b); // hazard: not keeps-this
        Globals.Anything = new HashSet<int>(Comparing(n => n % level)); // hazard: keeps-this
        Globals.Anything = new SortedSet<int>(Comparer<int>.Create((a, b) => a - b * level)); // hazard: keeps-this
        Globals.Anything = string.Concat(name.Select(c => c + level)); // hazard: not keeps-this
        Globals.Anything = new string(name.Where(c => c > level).ToArray()); // hazard: not keeps-this
        Globals.Count = new Lazy<int>(() => level).Value; // hazard: not keeps-this
        Globals.Cached(Globals.Names, 1, n => name + n); // hazard: not keeps-this
        Globals.Order = Comparer<int>.Create((a, b) => a - b * level); // hazard: keeps-this
    }

    static IEqualityComparer<int> Comparing(Func<int, int> key) =>
        EqualityComparer<int>.Create((a, b) => key(a) == key(b), n => key(n));

    void Events(Sensor sensor, Monitor other, Sensor[] sensors)
    {
        sensor.Changed += n => level = n; // hazard: keeps-this
        other.Idle += Tick; // hazard: keeps-this
        this.Idle += Tick; // hazard: not keeps-this
        sensors[0].Stopped += new Action(Tick); // hazard: keeps-this
        sensor.Stopped += other.Tick; // hazard: not keeps-this
        sensor.Stopped += level > 0 ? Tick : null; // hazard: keeps-this
        onIdle += Tick; // hazard: not keeps-this
    }

    void Tasks(CancellationToken token)
    {
        Globals.Pending = Task.Run(async () => { await Task.Delay(1); level++; }); // hazard: keeps-this
        Task.Factory.StartNew(Tick, TaskCreationOptions.LongRunning); // hazard: keeps-this
        new Task(Tick).Start(); // hazard: keeps-this
        ThreadPool.QueueUserWorkItem(_ => Tick()); // hazard: keeps-this
        Parallel.Invoke(Tick, () => level--); // hazard: not keeps-this
        int copy = level;
        {
            int again = copy;
            Task.Run(() => again); // hazard: not keeps-this
        }
    }

    void Twice()
    {
        Action outer = () => // hazard: not keeps-this
            Globals.Hooks.Add(() => level++); // hazard: keeps-this
        outer();
        void Install(Action hook) => Globals.Hooks.Add(hook);
        Install(() => level--); // hazard: keeps-this
        Action<Action> install = hook => Globals.Hooks.Add(hook);
        install(() => level--); // hazard: keeps-this
    }

    Action Handler() => () => level++; // hazard: not keeps-this

    Action Published() => () => level++; // hazard: keeps-this

    void AddTo(List<Action> hooks) => hooks.Add(Tick); // hazard: keeps-this

    void AddToLocal(List<Action> hooks) => hooks.Add(Tick); // hazard: not keeps-this

    void Callers(int[] steps)
    {
        Handler()();
        Globals.Hooks.Add(Published());
        AddTo(Globals.ByPriority[0]);
        AddToLocal([]);
        Globals.Hooks.UnionWith(steps.Select(step => (Action)( // hazard: not keeps-this
            () => level += step))); // hazard: keeps-this
        var own = new List<Action> { Tick }; // hazard: keeps-this
        own.ForEach(hook => Globals.Hooks.Add(hook));
        var reads = new List<Func<int>> { () => level }; // hazard: not keeps-this
        Globals.Answers = reads.Select(read => read()).ToList();
    }

    Action remembered, unpublished;

    Action ByProperty { get; set; }

    void Remember()
    {
        remembered = () => level++; // hazard: keeps-this
        unpublished = () => level++; // hazard: not keeps-this
        ByProperty = Tick; // hazard: keeps-this
    }

    void Attach(Sensor sensor)
    {
        sensor.Stopped += remembered;
        sensor.Stopped += ByProperty;
        unpublished();
    }

    void ForAWhile(Sensor sensor)
    {
        sensor.Stopped += Tick; // hazard: not keeps-this
        try { Console.ReadLine(); }
        finally { sensor.Stopped -= Tick; }
    }

    void Once(Sensor sensor)
    {
        sensor.Stopped -= Tick;
        sensor.Stopped += Tick; // hazard: keeps-this
    }

    void Toggle(Sensor sensor, bool isOn)
    {
        if (isOn)
            sensor.Stopped += Tick; // hazard: keeps-this
        else
            sensor.Stopped -= Tick;
    }

    void ThroughCapturedVariable()
    {
        Action step = () => level++; // hazard: keeps-this
        Globals.Hooks.Add(() => step()); // hazard: keeps-this
    }

    void ThroughBase(Dispatcher dispatcher)
    {
        for (int i = 0; i < 3; i++)
            dispatcher.Post(() => Console.Write(i)); // hazard: shared-loop-variable
    }

    IEnumerable<int> Stream(Sensor sensor)
    {
        yield return 1;
        sensor.Stopped += () => level++; // hazard: keeps-this
        Idle += () => level++; // hazard: not keeps-this
    }
}

class Greeter(string greeting, Sensor sensor)
{
    public void Start() => sensor.Stopped += () => Console.Write(greeting); // hazard: keeps-this
}

class Initialized(Sensor sensor)
{
    static Func<int> current;
    int count;

    public int Count
    {
        get => count;
        set => current = () => count + value; // hazard: keeps-this
    }

    readonly Func<Sensor> source = () => sensor; // hazard: not keeps-this
}

record Account(string Owner)
{
    public void Announce() => Globals.Hooks.Add(() => Console.Write(Owner)); // hazard: keeps-this

    public static void Announce(Account account) => Globals.Hooks.Add(() => Console.Write(account)); // hazard: not keeps-this
}

struct Point
{
    public int X;

    public void Publish()
    {
        var copy = this;
        Globals.Hooks.Add(() => Console.Write(copy.X)); // hazard: not keeps-this
        Globals.Hooks.Add(Print); // hazard: not keeps-this
    }

    void Print() => Console.Write(X);
}

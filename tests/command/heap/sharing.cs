// What closures retain when they share, nest, wait or have been dropped.
using System.Diagnostics;

class Owner
{
    readonly byte[] rows = new byte[1000];
    public Action Own;

    public int Size() => rows.Length;

    public void Tie() => Own = () => Size(); // retains: 1 closures, 1120..1120 bytes
}

class Cache<T>
{
    public static readonly List<Func<T>> Readers = new(4);

    public static void Add(T item) => Readers.Add(() => item); // retains: 2 closures, 1200..1200 bytes
}

struct Slot
{
    public Func<int> Read;
}

class Program
{
    static Func<int> left, right, chain, sized, viaLocal, text, constant;
    static Action both, own, cached;
    static object kept;
    static Slot slot;
    static WeakReference<Func<int>> weak;
    static IEnumerable<int> query;
    static IEnumerator<int> paused;
    static Task waiting;
    static Lazy<int> lazy, done;
    static readonly TaskCompletionSource never = new();
    static readonly Dictionary<string, Func<int>> table = new();

    static void Share()
    {
        var data = new byte[1000];
        left = () => data.Length; // retains: 1 closures, 64..64 bytes
        right = () => -data.Length; // retains: 1 closures, 64..64 bytes
    }

    static void Chain()
    {
        for (int i = 0; i < 5; i++)
        {
            var before = chain;
            chain = () => before() + 1; // retains: 5 closures, 440..440 bytes
        }
    }

    static void ShareOneArray()
    {
        var data = new byte[1000];
        foreach (string key in new[] { "a", "b" })
        {
            var mine = data;
            table[key] = () => mine.Length; // retains: 2 closures, 1200..1200 bytes
        }
    }

    static void DropRing()
    {
        Func<int> ring = null;
        ring = () => ring(); // retains: 0 closures, 0..0 bytes
    }

    static void HoldWeakly()
    {
        var data = new byte[1000];
        weak = new(() => data.Length); // retains: 0 closures, 0..0 bytes
    }

    static void Combine()
    {
        for (int i = 0; i < 3; i++)
        {
            int copy = i;
            both += () => Console.Write(copy); // retains: 3 closures, 264..264 bytes
        }
    }

    static void InStruct()
    {
        var data = (Bytes: new byte[1000], Count: 1);
        slot.Read = () => data.Count; // retains: 1 closures, 1120..1120 bytes
    }

    static void Query(int[] limits) => query = Enumerable.Range(0, 3).Where(n => n > limits[0]); // retains: 1 closures, 120..120 bytes

    static IEnumerator<int> Pause()
    {
        var data = new byte[1000];
        Func<int> read = () => data.Length; // retains: 1 closures, 1112..1112 bytes
        yield return 0;
        yield return read();
    }

    static async Task Wait()
    {
        var data = new byte[1000];
        Func<int> read = () => data.Length; // retains: 1 closures, 1112..1112 bytes
        await never.Task;
        read();
    }

    static async Task Finish()
    {
        var data = new byte[1000];
        Func<int> read = () => data.Length; // retains: 0 closures, 0..0 bytes
        await Task.Yield();
        read();
    }

    static void ByLocalFunction()
    {
        var data = new byte[1000];
        int Read() => data.Length; // retains: 1 closures, 1112..1112 bytes
        viaLocal = Read;
    }

    static void Lazily()
    {
        var data = new byte[1000];
        lazy = new(() => data.Length); // retains: 1 closures, 1112..1112 bytes
        done = new(() => data.Length); // retains: 0 closures, 0..0 bytes
        _ = done.Value;
    }

    static void Text(int length)
    {
        string made = new('a', length), literal = "literal";
        text = () => made.Length + literal.Length; // retains: 1 closures, 320..320 bytes
    }

    static void Tie()
    {
        var owner = new Owner();
        owner.Tie();
        own = owner.Own;
    }

    static void Groups()
    {
        sized = new Owner().Size; // retains: 1 closures, 1120..1120 bytes
        constant = () => 1; // retains: 1 closures, 64..64 bytes
    }

    static void Cached()
    {
        var data = new byte[1000];
        for (int i = 0; i < 3; i++)
            cached = () => Console.Write(data.Length); // retains: 1 closures, 1120..1120 bytes
    }

    static void Async()
    {
        var data = new byte[1000];
        Func<Task> work =
            async () => // retains: 1 closures, 1112..1112 bytes
            {
                await Task.Yield();
                Console.Write(data.Length);
            };
        kept = work;
    }

    static void Main()
    {
        Share();
        Chain();
        ShareOneArray();
        DropRing();
        HoldWeakly();
        Combine();
        InStruct();
        Query([1, 2]);
        (paused = Pause()).MoveNext();
        waiting = Wait();
        Finish().Wait();
        ByLocalFunction();
        Lazily();
        Text(100);
        Tie();
        Groups();
        Cached();
        Async();
        Cache<byte[]>.Add(new byte[1000]);
        Cache<int>.Add(1);
        Debugger.Break();
    }
}

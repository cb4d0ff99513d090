// Closures that the library, a frame or a finished piece of work holds or has let go.
using System.Diagnostics;

class Clock
{
    public event Action Ticked;
}

static class Program
{
    static readonly Clock clock = new();
    static readonly CancellationTokenSource source = new();
    static readonly Queue<Action> queue = new();
    static readonly List<Action> list = new();
    static readonly Stack<Action> stack = new();
    static readonly Dictionary<int, Action> table = new();
    static readonly PriorityQueue<Action, int> timed = new();
    static readonly HashSet<Action> set = new();
    static readonly System.Collections.Concurrent.ConcurrentQueue<Action> shared = new();
    static readonly TaskCompletionSource never = new();
    static Task finished, continued;
    static Thread joined;
    static Timer timer;
    static int[] sorted;
    static List<int> copied;
    static Exception failure;

    static void LetGo(byte[] data)
    {
        Action handler = () => Console.Write(data.Length); // retains: 0 closures, 0..0 bytes
        clock.Ticked += handler;
        clock.Ticked -= handler;
        queue.Enqueue(handler);
        queue.Dequeue();
        list.Add(handler);
        list.RemoveAt(0);
        list.Add(handler);
        list.Clear();
        stack.Push(handler);
        stack.Pop();
        table[1] = handler;
        table.Remove(1);
        timed.Enqueue(handler, 1);
        timed.Dequeue();
        set.Add(handler);
        set.Remove(handler);
        shared.Enqueue(handler);
        shared.TryDequeue(out _);
        source.Token.Register(handler).Dispose();
    }

    static void Finish(byte[] data)
    {
        (finished = Task.Run(() => data.Length)).Wait(); // retains: 0 closures, 0..0 bytes
        (continued = finished.ContinueWith(_ => data.Length)).Wait(); // retains: 0 closures, 0..0 bytes
        (joined = new Thread(() => data[0]++)).Start(); // retains: 0 closures, 0..0 bytes
        joined.Join();
        new Timer(_ => data[0]++, null, 100000, 100000).Dispose(); // retains: 0 closures, 0..0 bytes
        Array.Sort(sorted = [2, 1], (a, b) => data[a] - data[b]); // retains: 0 closures, 0..0 bytes
        copied = sorted.Select(n => n + data[0]).ToList(); // retains: 0 closures, 0..0 bytes
        Parallel.For(0, 2, n => data[n]++); // retains: 0 closures, 0..0 bytes
        try { sorted.First(n => data[n + 5000] > 0); } // retains: 0 closures, 0..0 bytes
        catch (Exception error) { failure = error; }
    }

    static void Register(byte[] data) => source.Token.Register(() => data[0]++); // retains: 1 closures, 1112..1112 bytes

    static void Register(byte[] first, byte[] second) =>
        clock.Ticked += () => first[0] = second[0]; // retains: 1 closures, 1120..1120 bytes

    static void Repeat(byte[] data) => timer = new Timer(_ => data[0]++, null, 100000, 100000); // retains: 1 closures, 1112..1112 bytes

    static void Continue(byte[] data) => never.Task.ContinueWith(_ => data.Length); // retains: 1 closures, 1112..1112 bytes

    static void Inside(Func<int> read)
    {
        Debugger.Break();
        read();
    }

    static void Call()
    {
        var data = new byte[1000];
        Inside(() => data.Length); // retains: 1 closures, 1112..1112 bytes
    }

    static void Main()
    {
        LetGo(new byte[1000]);
        Finish(new byte[1000]);
        Register(new byte[1000]);
        Repeat(new byte[1000]);
        Continue(new byte[1000]);
        byte[] unread = new byte[1000], stillRead = new byte[1000];
        Register(unread, stillRead);
        Call();
        GC.KeepAlive(stillRead);
    }
}

// Which objects a closure keeps for its neighbours, and which rings it closes.
using System.Text;

class Neighbours
{
    static Func<int> stored;
    readonly int[] data = new int[10];
    Func<int> own;

    record struct Pair(string Name, int Count);

    record struct Holder(int[] Items);

    static int Call(Func<int> read) => read();

    static Func<int> Values(DateTime when, decimal price, Pair pair, int? maybe, int id)
    {
        Call(() => when.Day + (int)price + pair.Count + (maybe ?? 0));
        return () => id; // hazard: not unused-capture
    }

    static Func<int> InStruct(Holder holder, int id)
    {
        Call(() => holder.Items.Length);
        return () => id; // hazard: unused-capture
    }

    static Func<int> InTuple((int[] Items, int Count) pair, int id)
    {
        Call(() => pair.Count);
        return () => id; // hazard: unused-capture
    }

    static Func<int> Strings(string[] words, int id)
    {
        Call(() => words.Length);
        return () => id; // hazard: unused-capture
    }

    static Func<int> Constrained<T>(T item, int id) where T : class
    {
        Call(() => item.GetHashCode());
        return () => id; // hazard: unused-capture
    }

    static Func<int> ValueConstrained<T>(T item, int id) where T : struct
    {
        Call(() => item.GetHashCode());
        return () => id; // hazard: not unused-capture
    }

    static Func<int> Generic<T>(List<T> items, int id)
    {
        Call(() => items.Count);
        return () => id; // hazard: unused-capture
    }

    static Func<int> Delegate(Func<int> source, int id)
    {
        Call(() => source());
        return () => id; // hazard: unused-capture
    }

    static (Func<int>, Func<int>) Both(int[] left, int[] right) =>
        (() => left.Length, // hazard: unused-capture
         () => right.Length); // hazard: unused-capture

    static Func<int> Captureless(int[] items)
    {
        Call(() => items.Length);
        return () => 1; // hazard: not unused-capture
    }

    static Func<int> OnlyWrites(int[] items, int id)
    {
        Call(() => items.Length);
        return () => { items = null; return id; }; // hazard: not unused-capture
    }

    static Func<int> ThroughLocalFunction(int[] items, int id)
    {
        int Size() => items.Length;
        return () => Size() + id; // hazard: not unused-capture
    }

    static Func<Func<int>> ThroughInner(int[] items, int id) =>
        () => // hazard: not unused-capture
            () => items.Length + id; // hazard: not unused-capture

    static Func<int, Func<int>> InnerOnly(int[] items, int id) =>
        n =>
        {
            n += items.Length;
            return () => id + n; // hazard: unused-capture
        };

    static void InTask(StringBuilder log, int id)
    {
        Call(() => log.Length);
        Task.Run(() => id); // hazard: unused-capture
        Task.Run(() => id).Wait(); // hazard: not unused-capture
    }

    static Task<int> ReturnedTask(StringBuilder log, int id)
    {
        Call(() => log.Length);
        return Task.Run(() => id); // hazard: unused-capture
    }

    static Lazy<int> InLazy(StringBuilder log, int id)
    {
        Call(() => log.Length);
        return new Lazy<int>(() => id); // hazard: unused-capture
    }

    static int LocalList(StringBuilder log, int id)
    {
        Call(() => log.Length);
        var steps = new List<Func<int>> { () => id }; // hazard: not unused-capture
        return steps.Sum(step => step());
    }

    static List<int> Materialized(StringBuilder log, int[] items, int id)
    {
        Call(() => log.Length);
        return items.Select(n => n + id).ToList(); // hazard: not unused-capture
    }

    static Dictionary<int, Func<int>> Projected(StringBuilder log, int[] items, int id)
    {
        Call(() => log.Length);
        return items.ToDictionary(n => n, n => (Func<int>)(
            () => n + id)); // hazard: unused-capture
    }

    static List<Func<int>> Selected(StringBuilder log, int[] items, int id)
    {
        Call(() => log.Length);
        return items.Select(n => (Func<int>)(
            () => n + id)).ToList(); // hazard: unused-capture
    }

    static int SelectedAndCalled(StringBuilder log, int[] items, int id)
    {
        Call(() => log.Length);
        return items.Select(n => (Func<int>)(
            () => n + id)).Sum(read => read()); // hazard: not unused-capture
    }

    static void Temporarily(StringBuilder log, int id)
    {
        Call(() => log.Length);
        stored = () => id; // hazard: not unused-capture
        try { stored(); }
        finally { stored = null; }
    }

    void InOwnField(int id)
    {
        Call(() => data.Length + id);
        own = () => id; // hazard: not unused-capture
    }

    Func<int> OnlyThis(StringBuilder log)
    {
        Call(() => log.Length + data.Length);
        return () => data.Length; // hazard: unused-capture
    }

    static Func<int> Disposed(int id)
    {
        using var reader = new StringReader("a");
        id += Call(() => reader.Read());
        return () => id; // hazard: unused-capture
    }

    static Func<int> Caught(int id)
    {
        try { return () => id; } // hazard: not unused-capture
        catch (Exception error) { return () => error.HResult + id; } // hazard: not unused-capture
    }

    static Func<int> Branches(bool flag, int id)
    {
        if (flag)
        {
            var buffer = new byte[9];
            id += Call(() => buffer.Length + id);
        }
        return () => id; // hazard: not unused-capture
    }

    static Func<int> AsLocalFunction(byte[] buffer, int id)
    {
        int Read() => id;
        Call(() => buffer.Length);
        return Read; // hazard: unused-capture
    }

    static Func<int> MethodGroup(byte[] buffer, List<int> items)
    {
        Call(() => buffer.Length + items.Count);
        return items.Sum; // hazard: not unused-capture
    }

    static void InCollection(int id)
    {
        var handlers = new List<Action>();
        handlers.Add(() => handlers.Clear()); // hazard: not cycle
        var table = new Func<int>[1];
        table[0] = () => table.Length; // hazard: not cycle
    }

    static void InParameter(Func<int> read, int id)
    {
        read ??= () => id; // hazard: cycle
        Call(() => read());
    }

    static void AsObject(int id)
    {
        object state = null;
        state = (Func<int>)(() => id + state.GetHashCode()); // hazard: cycle
    }

    static void ByLocalFunction(int id)
    {
        Func<int> read = null;
        int Read() => read == null ? 0 : id;
        read = Read; // hazard: cycle
    }

    static void ByLink()
    {
        Action latest = null;
        foreach (int n in new[] { 1, 2 })
            latest = () => { if (n > 0) latest(); }; // hazard: cycle
    }

    static void NoLink()
    {
        Func<int> latest = null;
        Call(() => latest?.Invoke() ?? 0);
        foreach (int n in new[] { 1, 2 })
            latest = () => n; // hazard: not cycle
    }

    static void ThroughCopy(int id)
    {
        Func<int> read = null;
        Func<int> made = () => id + read(); // hazard: cycle
        read = made;
    }

    static void InQuery(int least)
    {
        IEnumerable<int> large = Enumerable.Range(0, 9).Where(n => n > least); // hazard: not cycle
        Call(() => large.Count());
    }

    static async Task Recursing(int id)
    {
        Func<int, Task> poll = null;
        await Task.Yield();
        poll = async n => { if (n > id) await poll(n - 1); }; // hazard: cycle
        await poll(3);
    }

    void InField() => own = () => own() + data.Length; // hazard: not cycle

    void OnlyThisInVariable(int id)
    {
        Func<int> size = () => data.Length; // hazard: cycle
        Call(() => size() + id);
    }
}

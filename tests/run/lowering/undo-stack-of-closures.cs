class Document
{
    readonly Stack<(Action Undo, string Name)> history = new();
    readonly Dictionary<string, int> cells = new();
    public event Action<string, int?> Changed;
    public int? this[string key]
    {
        get => cells.TryGetValue(key, out var v) ? v : null;
        set
        {
            var old = this[key];
            void Apply(int? v) { if (v is int n) cells[key] = n; else cells.Remove(key); Changed?.Invoke(key, v); }
            Apply(value);
            history.Push((() => Apply(old), $"{key}={value}"));
        }
    }
    public IDisposable Batch() { int depth = history.Count; return new Scope(() => { while (history.Count > depth) history.Pop().Undo(); }); }
    sealed class Scope(Action end) : IDisposable { public void Dispose() => Interlocked.Exchange(ref end, null)?.Invoke(); }
}
class Program
{
    static void Main()
    {
        var doc = new Document { ["a"] = 1 };
        int changes = 0;
        doc.Changed += (key, value) => Console.Write($"{++changes}:{key}={value?.ToString() ?? "-"} ");
        using (doc.Batch()) { doc["a"]++; doc["b"] ??= 5; doc["a"] = null; }
        Console.WriteLine(doc["a"] + " " + doc["b"]);
    }
}

class Program
{
    static List<Func<int>> kept = new();
    static bool Keep(Func<int> f) { kept.Add(f); return true; }
    static bool Get(out int value) { value = kept.Count; return true; }
    static IDisposable Open(out int value) { value = 5; return null; }
    static int Thrower(int a) { try { throw a switch { > 0 and var n => Keep(() => n) ? new Exception() : null, _ => new Exception() }; } catch { return 1; } }
    static void Main()
    {
        for (int i = 0; i < 2; i++) _ = Get(out int a) && Keep(() => a);
        for (int i = 0; i < 2; i++) if (Get(out int b)) Keep(() => b);
        foreach (int c in new[] { Get(out int d) ? d : 0 }) Keep(() => c + d);
        using (Open(out int e)) Keep(() => e);
        lock (Get(out int f) ? kept : null) Keep(() => f);
        switch (Get(out int g)) { case true when Get(out int h): Keep(() => g + h); break; }
        for (Get(out int j); j < 9 && Get(out int k); j += Get(out int l) && Keep(() => l + j + k) ? 1 : 0) { }
        Func<int> body = () => Get(out int m) && Keep(() => m) ? 1 : 0;
        label: int n = body() + Thrower(1);
        Keep(() => n);
        Console.WriteLine(string.Join(" ", kept.Select(x => x())));
    }
}

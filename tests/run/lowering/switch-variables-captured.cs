class Program
{
    static List<Func<string>> kept = new();
    static bool Keep(Func<string> f) { kept.Add(f); return true; }
    static void Statement(object o)
    {
        int outer = 1;
        switch (o)
        {
            case int n when Keep(() => "when" + n) && n > 3: Keep(() => "big" + n + outer); break;
            case string n: int shared = n.Length; Keep(() => n + shared); break;
            default: shared = 9; Keep(() => "default" + shared); break;
        }
        Keep(() => "after" + outer++);
    }
    static Func<string> Expression(object o) => o switch { int v when Keep(() => "w" + v) => () => "i" + v, string v => () => v + o, _ => () => "none" };
    static void Main()
    {
        foreach (object o in new object[] { 1, 5, "text", 2.0 }) { Statement(o); Keep(Expression(o)); }
        Console.WriteLine(string.Join(" ", kept.Select(f => f())));
    }
}

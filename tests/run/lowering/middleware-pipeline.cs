class Context { public List<string> Trail { get; } = new(); public int Status = 200; }
class Pipeline
{
    readonly List<Func<Func<Context, Task>, Func<Context, Task>>> parts = new();
    public Pipeline Use(Func<Context, Func<Task>, Task> part) { parts.Add(next => context => part(context, () => next(context))); return this; }
    public Func<Context, Task> Build() => Enumerable.Reverse(parts).Aggregate((Func<Context, Task>)(static _ => Task.CompletedTask), (next, part) => part(next));
}
class Program
{
    static async Task Main()
    {
        int requests = 0;
        var pipeline = new Pipeline().Use(async (c, next) => { try { await next(); } catch (Exception e) { c.Status = 500; await Task.Yield(); c.Trail.Add(e.Message); } });
        foreach (var (name, index) in new[] { "auth", "log" }.Select((n, i) => (n, i)))
            pipeline.Use(async (c, next) => { c.Trail.Add($">{name}{index}"); try { await next(); } finally { c.Trail.Add($"<{name}"); } });
        var app = pipeline.Use((c, _) => ++requests % 2 == 0 ? throw new Exception("even") : Task.CompletedTask).Build();
        for (int i = 0; i < 2; i++) { var c = new Context(); await app(c); Console.WriteLine(c.Status + " " + string.Join(" ", c.Trail)); }
    }
}

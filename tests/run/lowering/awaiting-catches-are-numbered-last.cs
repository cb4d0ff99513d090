for (int kind = 0; kind < 3; kind++) await Attempt(kind);

static int Show(Func<int> f)
{
    Console.WriteLine($"{f.Target.GetType().Name} {f.Method.Name} {f()}");
    return f();
}

static async Task Attempt(int kind)
{
    try
    {
        int inside = 1;
        Show(() => inside);
        throw kind == 0 ? new FormatException("long") : kind == 1 ? new TimeoutException("") : new Exception("x");
    }
    catch (FormatException filtered) when (Show(() => filtered.Message.Length) > 0) { await Task.Yield(); }
    catch (TimeoutException awaited) { await Task.Yield(); Show(() => awaited.Message.Length); }
    catch (Exception plain) { Show(() => plain.Message.Length); }
}

class Program
{
    static List<Func<string>> kept = new();
    static bool Keep(Func<string> f) { kept.Add(f); return true; }
    static void Main()
    {
        int round = 0;
        while (int.TryParse(round < 2 ? "1" + round : "x", out int parsed)) { int body = round++; Keep(() => $"{parsed}.{body}"); }
        do { int body = round; Keep(() => "d" + body); } while (round++ is var seen && Keep(() => "s" + seen) && seen < 3);
        for (int i = 0; i is var inner && inner < 2; Keep(() => "step" + inner + i), i++) if (i == 0) continue;
        for (int i = 0; i < 2; i++)
            try { throw new Exception("e" + i); }
            catch (Exception e) when (e.Message is var text && Keep(() => text + i) && i == 0) { Keep(() => e.Message); }
            catch (Exception e) { int local = 5; Keep(() => e.Message + local); e = new Exception("replaced"); }
        int count = 0;
    again:
        { int fresh = count; Keep(() => "g" + fresh + count); }
        if (++count < 2) goto again;
        foreach (var (key, value) in new[] { (1, "a"), (2, "b") }) { string both = key + value; Keep(() => key + both); }
        using (var writer = new StringWriter()) { writer.Write("w"); Keep(() => writer.ToString()); }
        Console.WriteLine(string.Join(" ", kept.Select(f => f())));
    }
}

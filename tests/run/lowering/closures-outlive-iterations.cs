class Program
{
    static IEnumerable<Action> Make()
    {
        int shared = 0;
        foreach (char c in "ab")
        {
            for (int i = 0; i < 2; i++)
            {
                int own = 0;
                yield return () => Console.Write($"{c}{i}{own++}{shared++} ");
                own += 10;
            }
        }
    }
    static async Task<List<Func<int>>> Collect()
    {
        var all = new List<Func<int>>();
        int round = 0;
        while (await Task.FromResult(round++) is var seen and < 3)
        {
            await Task.Yield();
            { int inner = await Task.FromResult(seen * 2); all.Add(() => seen + inner + round); }
            seen += await Task.FromResult(100);
        }
        return all;
    }
    static void Main()
    {
        var kept = new List<Action>();
        foreach (var a in Make()) { a(); kept.Add(a); }
        foreach (var a in kept) a();
        Console.WriteLine(string.Join(" ", Collect().Result.Select(f => f())));
    }
}

class Program
{
    static Func<int> Hire()
    {
        var cache = new long[100_000];
        return () => cache.Length;
    }

    static void Work()
    {
        Func<int> size = Hire();
        while (true) { }
    }

    static void Main(string[] args)
    {
        Func<int> mine = args.Length > 0 ? Hire() : null;
        if (mine == null) Task.Run(Work).Wait();
        else Thread.Sleep(1_000_000);
        Console.WriteLine(mine());
    }
}

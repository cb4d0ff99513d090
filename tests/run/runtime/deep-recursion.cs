// 100,000 calls deep, through a closure, and an exception that unwinds them all.
class Program
{
    static int Depth(int left, string held) => left == 0 ? held.Length : 1 + Depth(left - 1, held);

    static void Run()
    {
        Console.WriteLine(Depth(100_000, "abc"));
        Func<int, int> down = null;
        down = left => left == 0 ? throw new InvalidOperationException("bottom") : down(left - 1) + new int[1].Length;
        try { down(100_000); }
        catch (InvalidOperationException error) { Console.WriteLine(error.Message); }
    }

    static void Main()
    {
        var thread = new Thread(Run, 64 << 20);
        thread.Start();
        thread.Join();
    }
}

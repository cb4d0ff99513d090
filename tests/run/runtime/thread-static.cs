// Each thread has its own value, which starts as zero and outlasts its being blocked.
class Program
{
    [ThreadStatic] static int number;
    [ThreadStatic] static (string Name, long Size) pair;

    static void Main()
    {
        number = 1;
        using var started = new ManualResetEventSlim();
        using var resumed = new ManualResetEventSlim();
        var other = new Thread(() =>
        {
            Console.WriteLine($"other starts with {number} {pair}");
            ref int mine = ref number;
            mine = 2;
            pair = (new string('o', 3), 20);
            started.Set();
            resumed.Wait();
            Console.WriteLine($"other ends with {mine} {pair}");
        });
        other.Start();
        started.Wait();
        Console.WriteLine($"main has {number} {pair}");
        pair = (new string('m', 2), 10);
        resumed.Set();
        other.Join();
        Console.WriteLine($"main ends with {number} {pair}");
    }
}

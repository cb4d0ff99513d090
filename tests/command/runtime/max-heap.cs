// Cycles worth far more than the limit are collected, and only live objects run into it.
long total = 0;
for (int i = 0; i < 200_000; i++) total += Countdown()(2);
Console.WriteLine(total);
var kept = new List<Func<int, int>>();
try
{
    while (true) kept.Add(Countdown());
}
catch (OutOfMemoryException)
{
    bool many = kept.Count > 10_000;
    kept = null;
    Console.WriteLine("out of memory, after many: " + many);
}

static Func<int, int> Countdown()
{
    Func<int, int> down = null;
    return down = n => n == 0 ? 0 : 1 + down(n - 1);
}

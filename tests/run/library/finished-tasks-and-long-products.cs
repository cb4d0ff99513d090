// Which finished tasks are shared, what a new one costs, and products long enough to be split.
using System.Numerics;

Console.WriteLine($"{Shared(8)} {Shared(9)} {Shared(-1)} {Shared(true)} {Shared<string>(null)} {Shared("a")} {Shared(0L)} {Shared(1L)} {Shared(-0.0)} {Shared<object>(1)}");
Console.WriteLine($"{Task.FromResult(false).Result} {Task.FromResult(true).Result} {Task.FromResult(-1).Result} {Task.FromResult(0).Result}");
long before = GC.GetAllocatedBytesForCurrentThread();
GC.KeepAlive(Task.FromResult(1000));
Console.WriteLine(GC.GetAllocatedBytesForCurrentThread() - before);

int wrong = 0;
foreach (int leftWords in new[] { 47, 48, 49, 97, 130 })
{
    foreach (int rightWords in new[] { 48, 96, 99, 261 })
    {
        BigInteger ones = (BigInteger.One << 32 * leftWords) - 1, mixed = BigInteger.Pow(3, 20 * rightWords), sparse = BigInteger.One << 32 * rightWords;
        wrong += new[] { mixed, sparse, sparse - 1 }.Count(factor => ones * factor != (factor << 32 * leftWords) - factor);
    }
}
Console.WriteLine($"{wrong} {BigInteger.Pow(7, 20000) % 1000000007}");

static bool Shared<T>(T value) => Task.FromResult(value) == Task.FromResult(value);

using BenchmarkDotNet.Attributes;
using BenchmarkDotNet.Running;

BenchmarkRunner.Run<Shop.Orders>();

namespace Shop
{
    public enum Speed { Slow, Fast }

    [MemoryDiagnoser]
    public class Orders
    {
        [Params(2, 10)] public int Size;
        [Params(Speed.Fast)] public Speed Speed { get; set; }
        int[] items;

        [GlobalSetup] public void Fill() => items = new int[Speed == Speed.Fast ? Size : 0];
        [GlobalCleanup(Target = nameof(Copy))] public void Finish() => items = null;

        [Benchmark(Baseline = true, Description = "=a \"copy\", | <b>")]
        public int[] Copy() => new int[items.Length];

        [Benchmark(OperationsPerInvoke = 2)]
        public object Pair() => new Func<int>[] { () => Size, () => Size + 1 };

        [Benchmark, Arguments("ab", 1.5), Arguments(null, 2)]
        public async Task Wait(string name, double weight)
        {
            if (name == null && weight != 2) throw new ArgumentException();
            await Task.CompletedTask;
        }
    }
}

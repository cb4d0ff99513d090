// Benchmark classes as projects write them.
using BenchmarkDotNet.Attributes;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Engines;
using BenchmarkDotNet.Jobs;
using BenchmarkDotNet.Order;
using BenchmarkDotNet.Running;

BenchmarkSwitcher.FromAssembly(typeof(Program).Assembly).Run(args);

[MemoryDiagnoser(false), DisassemblyDiagnoser(maxDepth: 2), SimpleJob(RuntimeMoniker.Net10_0, baseline: true)]
[Orderer(SummaryOrderPolicy.FastestToSlowest), CategoriesColumn, MinColumn, MaxColumn, MedianColumn, MarkdownExporter]
[GroupBenchmarksBy(BenchmarkLogicalGroupRule.ByCategory), WarmupCount(2), IterationCount(5)]
public class Queries
{
    readonly Consumer consumer = new();
    readonly int[] numbers = [1, 2, 3];

    [Params(2)]
    public static int Least { get; set; }

    [GlobalSetup]
    public async Task Prepare()
    {
        await Task.Yield();
        if (Least != 2) throw new InvalidOperationException("a value was not set");
    }

    [Benchmark]
    public void Consumed()
    {
        int least = Least;
        consumer.Consume(new Func<int>(() => least));
    }

    [Benchmark]
    public void Enumerated() => numbers.Consume(consumer);

    [Benchmark]
    public ref int ByReference() => ref numbers[0];

    [Benchmark]
    public Span<int> Spanned() => numbers;
}

public abstract class Maker<T>
{
    [Params(3)]
    public int Count;

    [Benchmark]
    public T[] Filled() => new T[Count];

    [Benchmark]
    public virtual object Overridden() => null;
}

public class LongMaker : Maker<long>
{
    [Benchmark]
    public override object Overridden() => 1L;
}

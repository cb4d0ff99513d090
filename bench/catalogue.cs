// What `hoist bench` measures when it is given no file. Each category is a way to capture, which is its
// baseline, and then a cheaper way to write the same.
using System;
using System.Collections.Generic;
using BenchmarkDotNet.Attributes;

public class Captures
{
    int seed = 7;
    static int shared = 3;
    readonly Func<int> cached;
    readonly List<int> items = new List<int> { 1, 4, 9, 16 };

    struct Extent
    {
        public long Start, End;
        public int Size() => (int)(End - Start);
    }

    public Captures() => cached = Seed;

    static int Call(Func<int> function) => function();
    static int Call<T>(T state, Func<T, int> function) => function(state);
    static int Shared() => shared;
    int Seed() => seed;

    [BenchmarkCategory("nothing"), Benchmark(Baseline = true, Description = "no capture")]
    public int NoCapture() => Call(() => shared + 1);

    [BenchmarkCategory("this"), Benchmark(Baseline = true, Description = "this only")]
    public int ThisOnly() => Call(() => seed + 1);

    [BenchmarkCategory("this"), Benchmark(Description = "  this as an argument")]
    public int ThisAsArgument() => Call(this, static self => self.seed + 1);

    [BenchmarkCategory("local"), Benchmark(Baseline = true, Description = "one int local")]
    public int OneLocal()
    {
        int local = seed;
        return Call(() => local + 1);
    }

    [BenchmarkCategory("local"), Benchmark(Description = "  the local as an argument")]
    public int LocalAsArgument()
    {
        int local = seed;
        return Call(local, static state => state + 1);
    }

    [BenchmarkCategory("both"), Benchmark(Baseline = true, Description = "this and a local")]
    public int ThisAndLocal()
    {
        int local = 2;
        return Call(() => seed + local);
    }

    [BenchmarkCategory("both"), Benchmark(Description = "  both in a tuple argument")]
    public int TupleArgument()
    {
        int local = 2;
        return Call((self: this, local), static state => state.self.seed + state.local);
    }

    [BenchmarkCategory("scopes"), Benchmark(Baseline = true, Description = "two unmerged scopes")]
    public int TwoScopesNotMerged()
    {
        int outer = seed;
        int result = Call(() => outer);
        if (outer > 0)
        {
            int inner = outer + 1;
            result += Call(() => outer + inner);
        }
        return result;
    }

    [BenchmarkCategory("scopes"), Benchmark(Description = "  both variables in one scope")]
    public int OneScope()
    {
        int outer = seed, inner = outer + 1;
        int result = Call(() => outer);
        if (outer > 0) result += Call(() => outer + inner);
        return result;
    }

    [BenchmarkCategory("fresh"), Benchmark(Baseline = true, Description = "a fresh variable in each of ten passes")]
    public int PerIterationCapture()
    {
        int sum = 0;
        for (int i = 0; i < 10; i++)
        {
            int copy = i;
            sum += Call(() => copy);
        }
        return sum;
    }

    [BenchmarkCategory("fresh"), Benchmark(Description = "  the counter as an argument")]
    public int CounterAsArgument()
    {
        int sum = 0;
        for (int i = 0; i < 10; i++) sum += Call(i, static state => state);
        return sum;
    }

    [BenchmarkCategory("shared"), Benchmark(Baseline = true, Description = "one shared for variable over ten passes")]
    public int SharedForVariable()
    {
        int sum = 0;
        for (int i = 0; i < 10; i++) sum += Call(() => i);
        return sum;
    }

    [BenchmarkCategory("shared"), Benchmark(Description = "  one delegate, made before the loop")]
    public int DelegateBeforeLoop()
    {
        int sum = 0, i = 0;
        Func<int> read = () => i;
        for (; i < 10; i++) sum += Call(read);
        return sum;
    }

    [BenchmarkCategory("branch"), Benchmark(Baseline = true, Description = "a capture on a branch not taken")]
    public int BranchNotTaken()
    {
        int local = seed;
        if (local < 0) return Call(() => local);
        return local;
    }

    [BenchmarkCategory("branch"), Benchmark(Description = "  a copy inside the branch")]
    public int BranchWithOwnCopy()
    {
        int local = seed;
        if (local < 0)
        {
            int copy = local;
            return Call(() => copy);
        }
        return local;
    }

    [BenchmarkCategory("instance group"), Benchmark(Baseline = true, Description = "an instance method group")]
    public int InstanceMethodGroup() => Call(Seed);

    [BenchmarkCategory("instance group"), Benchmark(Description = "  kept in a field")]
    public int MethodGroupInField() => Call(cached);

    [BenchmarkCategory("static group"), Benchmark(Baseline = true, Description = "new Func of a static method")]
    public int StaticMethodGroupWithNew() => Call(new Func<int>(Shared));

    [BenchmarkCategory("static group"), Benchmark(Description = "  the bare method group")]
    public int StaticMethodGroup() => Call(Shared);

    [BenchmarkCategory("helper"), Benchmark(Baseline = true, Description = "a lambda as a local helper")]
    public int LambdaHelper()
    {
        int total = seed;
        Action<int> add = amount => total += amount;
        add(1);
        add(2);
        return total;
    }

    [BenchmarkCategory("helper"), Benchmark(Description = "  a local function")]
    public int LocalFunctionHelper()
    {
        int total = seed;
        void Add(int amount) => total += amount;
        Add(1);
        Add(2);
        return total;
    }

    [BenchmarkCategory("recursion"), Benchmark(Baseline = true, Description = "a recursive lambda")]
    public int RecursiveLambda()
    {
        Func<int, int> sum = null;
        sum = n => n == 0 ? 0 : n + sum(n - 1);
        return sum(seed);
    }

    [BenchmarkCategory("recursion"), Benchmark(Description = "  a recursive local function")]
    public int RecursiveLocalFunction()
    {
        static int Sum(int n) => n == 0 ? 0 : n + Sum(n - 1);
        return Sum(seed);
    }

    [BenchmarkCategory("struct"), Benchmark(Baseline = true, Description = "a captured struct")]
    public int StructCapture()
    {
        var extent = new Extent { Start = 1, End = seed };
        return Call(() => extent.Size());
    }

    [BenchmarkCategory("struct"), Benchmark(Description = "  the struct as an argument")]
    public int StructAsArgument() => Call(new Extent { Start = 1, End = seed }, static extent => extent.Size());

    [BenchmarkCategory("box"), Benchmark(Baseline = true, Description = "a captured box")]
    public int CapturedBox()
    {
        object boxed = seed;
        return Call(() => (int)boxed);
    }

    [BenchmarkCategory("box"), Benchmark(Description = "  the int itself captured")]
    public int CapturedInt()
    {
        int plain = seed;
        return Call(() => plain);
    }

    [BenchmarkCategory("currying"), Benchmark(Baseline = true, Description = "three curried arguments")]
    public int Curried()
    {
        Func<int, Func<int, Func<int, int>>> add = a => b => c => a + b + c;
        return add(seed)(2)(3);
    }

    [BenchmarkCategory("currying"), Benchmark(Description = "  three plain arguments")]
    public int Uncurried()
    {
        Func<int, int, int, int> add = (a, b, c) => a + b + c;
        return add(seed, 2, 3);
    }

    [BenchmarkCategory("search"), Benchmark(Baseline = true, Description = "List.Find with a captured limit")]
    public int FindWithCapture()
    {
        int limit = seed;
        return items.Find(item => item > limit);
    }

    [BenchmarkCategory("search"), Benchmark(Description = "  a foreach loop")]
    public int FindWithLoop()
    {
        foreach (int item in items)
            if (item > seed) return item;
        return 0;
    }
}

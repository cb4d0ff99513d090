// What the inherited Equals and GetHashCode of a struct look at, and what they allocate.
Report(new Integers { X = 1, Y = 2 }, new Integers { X = 1, Y = 3 });
Report(new Gapped { B = 1, I = 2 }, new Gapped { B = 1, I = 3 });
Report(new Reals { D = 0.0 }, new Reals { D = -0.0 });
Report(new Named { Name = "a", X = 1 }, new Named { Name = "a", X = 2 });
Report(new Named { X = 1 }, new Named { X = 2 });
Report(new Nested { Z = 1 }, new Nested { Z = 2 });
Report(new Dated { X = 1 }, new Dated { X = 2 });
Report(new Empty(), new Empty());

static void Report(object a, object b) => Console.WriteLine(
    $"{a}: {a.Equals(b)} {a.GetHashCode() == b.GetHashCode()} {Bytes(() => a.Equals(b))} {Bytes(() => a.GetHashCode())}");

static long Bytes(Action action)
{
    action();
    long before = GC.GetAllocatedBytesForCurrentThread();
    action();
    return GC.GetAllocatedBytesForCurrentThread() - before;
}

struct Integers { public int X, Y; }
struct Gapped { public byte B; public int I; }
struct Reals { public double D; }
struct Named { public string Name; public int X; }
struct Nested { public Integers Inner = default; public int Z; public Nested() { } }
struct Dated { public DateTime When = default; public long X; public Dated() { } }
struct Empty { }

// Objects have the sizes that 64-bit .NET gives them.
Measure(() => new Empty());
Measure(() => new Small());
Measure(() => new FillsGap());
Measure(() => new LeavesGap());
Measure(() => new Padded());
Measure(() => new Reordered());
Measure(() => new Padded[3]);
Measure(() => new Reordered[3]);
Measure(() => new (int, int, int)[4]);
Measure(() => new byte[2, 5]);

static void Measure(Func<object> make)
{
    Sink.Kept = make();
    long before = GC.GetAllocatedBytesForCurrentThread();
    Sink.Kept = make();
    Console.WriteLine(GC.GetAllocatedBytesForCurrentThread() - before);
}

static class Sink { public static object Kept; }
class Empty { }
class Small { public byte A = 1; }
class FillsGap : Small { public long B = 1; public int C = 1; public short D = 1; public byte E = 1; }
class LeavesGap : Small { public long B = 1; public int C = 1; }
record struct Padded(byte A, long B, byte C);
record struct Reordered(byte A, string B, byte C);

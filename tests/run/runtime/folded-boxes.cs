// Boxes that .NET never makes are not counted as allocated.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    static int sink, three = 3;
    static int? five = 5, none = null;
    static (int, long)? pair = (1, 3);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static U Convert<T, U>(T value) => (U)(object)value;

    static void Measure(string name, Action action)
    {
        action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        long used = GC.GetAllocatedBytesForCurrentThread() - before;
        Console.WriteLine($"{name}: {used} bytes, {sink}");
    }

    static void Main()
    {
        Measure("int? to int", () => sink = (int)(object)five);
        Measure("generic", () => sink = Convert<int?, int>(five) + 1);
        Measure("struct", () => sink = (int)Convert<(int, long)?, (int, long)>(pair).Item2);
        Measure("compared", () => sink = (object)three == (object)five ? 1 : 0);
        try { sink = (int)(object)none; }
        catch (NullReferenceException e) { Console.WriteLine(e.Message); }
    }
}

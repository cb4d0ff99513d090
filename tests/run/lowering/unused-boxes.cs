// A box that is stored only in a local that nothing reads is never made.
using System;

class Program
{
    static object kept;

    static void Declared(int x) { object o = x; }
    static void InLoop(int x) { object o; for (int i = 0; i < x; i++) o = i; }
    static void Chosen(int x) { object o = x > 1 ? x : null; }
    static void WithEffect(int x) { IComparable c = Noted(x); }
    static void Discarded(int x) { _ = (object)x; }
    static void Generic<T>(T x) { object o = x; }
    static void Read(int x) { object o = x; kept = o; }

    static int calls;
    static int Noted(int x) => calls += x;

    static void Measure(string name, Action<int> action)
    {
        action(3);
        long before = GC.GetAllocatedBytesForCurrentThread();
        action(3);
        long after = GC.GetAllocatedBytesForCurrentThread();
        Console.WriteLine(name + " " + (after - before));
    }

    static void Main()
    {
        Measure("declared", Declared);
        Measure("in a loop", InLoop);
        Measure("chosen", Chosen);
        Measure("with an effect", WithEffect);
        Measure("discarded", Discarded);
        Measure("generic", Generic<int>);
        Measure("read", Read);
        Console.WriteLine(calls + " " + kept);
    }
}

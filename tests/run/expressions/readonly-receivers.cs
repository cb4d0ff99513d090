// Calls on read-only variables work on copies; calls on other variables do not.
struct Counter { public int N; public void Add() => N++; public readonly int Peek() { Add(); return N; } public int Self { get => N; set => N = value; } }
static class Extensions { public static void Bump(this ref Counter c) => c.N += 10; public static int Read(this in Counter c) => c.N; }
class Program
{
    readonly Counter fixedOne;
    Counter free;
    static readonly Counter shared;
    Counter Copy => free;
    ref Counter Reference => ref free;
    ref readonly Counter View => ref free;
    Program() { fixedOne.Add(); fixedOne.Self++; }
    static int ByIn(in Counter c) { c.Add(); return c.N; }
    static int Alias(in int a, ref int b) { b++; return a; }
    static ref int Pick(bool first, ref int a, ref int b) => ref first ? ref a : ref b;

    static void Main()
    {
        var p = new Program();
        p.fixedOne.Add(); shared.Add(); p.free.Add(); p.Copy.Add(); p.Reference.Add(); p.View.Add(); p.Reference.Self += 5; p.free.Bump();
        ((Counter)p.free).Add(); (p.free).Add(); (true ? p.free : p.free).Add();
        Console.WriteLine($"{p.fixedOne.N} {shared.N} {p.free.N} {ByIn(p.free)} {p.free.Peek()} {p.Copy.Read()}");
        int a = 1, b = 2;
        Console.WriteLine($"{Alias(a, ref a)} {Alias(a + 0, ref a)} {Alias((int)a, ref a)} {Alias(in a, ref a)}");
        Pick(false, ref a, ref b) += 5; Pick(true, ref a, ref b)++;
        (a > b ? ref a : ref b) = 0;
        ref int r = ref a;
        r = ref b; r--;
        (r = ref a) *= 2;
        Console.WriteLine($"{a} {b}");
        var cells = new Counter[1];
        foreach (var c in cells) { c.Add(); Console.Write(c.N); }
        foreach (ref var c in cells.AsSpan()) c.Add();
        cells[^1].Add(); cells.AsSpan()[^1].N++;
        Counter? maybe = new Counter(); maybe?.Add(); maybe.Value.Add();
        Console.WriteLine($" {cells[0].N} {maybe?.N}");
    }
}

// A struct whose address only rare calls take lives in registers, and those calls get a copy.
using System;
using System.Runtime.CompilerServices;

struct Tally
{
    public int Count;
    public string Name;
    public byte Flag;
}

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Rename(ref Tally tally, ref int count, bool fails)
    {
        tally.Name += count++;
        tally.Flag++;
        if (fails) throw new InvalidOperationException(tally.Name);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static ref int CountOf(ref Tally tally) => ref tally.Count;

    static string Caught(int n)
    {
        var tally = new Tally { Name = new string('a', 2) };
        for (int i = 0; i < 100; i++)
        {
            tally.Count += i;
            try { if (i == n || i == n + 7) Rename(ref tally, ref tally.Count, i > n); }
            catch (InvalidOperationException) { tally.Count++; }
        }
        return $"{tally.Count} {tally.Name} {tally.Flag}";
    }

    static int Uncaught(int n)
    {
        var tally = new Tally { Name = new string('b', 2), Count = n };
        if (n < 100) Rename(ref tally, ref tally.Count, true);
        return tally.Count + tally.Name.Length;
    }

    static int Returned(int n)
    {
        var tally = new Tally { Count = n };
        if (n < 100) CountOf(ref tally) += 5;
        return tally.Count;
    }

    static void Main()
    {
        for (int i = 0; i < 11000; i++) _ = (Caught(1000), Uncaught(1000), Returned(1000));
        Console.WriteLine(Caught(3));
        Console.WriteLine(Returned(3));
        try { Uncaught(3); }
        catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
    }
}

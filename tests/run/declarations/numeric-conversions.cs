class Program
{
    static void Try(Func<object> f) { try { Console.Write(f() + " "); } catch (OverflowException) { Console.Write("overflow "); } }
    static void Main()
    {
        foreach (long seed in new[] { 0, 200, -1, 70000, 3000000000, long.MinValue })
        {
            sbyte a = (sbyte)seed; byte b = (byte)seed; short c = (short)seed; char d = (char)seed;
            int e = (int)seed; uint f = (uint)seed; ulong g = (ulong)seed; nint h = (nint)seed; nuint i = (nuint)seed;
            Console.WriteLine($"{(ushort)a} {(ulong)a} {(sbyte)b} {(uint)c} {(short)d} {(ulong)e} {(long)f} {(double)f} {(float)g} {(int)h} {(long)i} {(nuint)e} {(nint)f}");
            Try(() => checked((byte)a)); Try(() => checked((sbyte)b)); Try(() => checked((char)c)); Try(() => checked((uint)e));
            Try(() => checked((int)f)); Try(() => checked((long)g)); Try(() => checked((ulong)e)); Try(() => checked((nuint)h));
            Try(() => checked((int)(double)seed)); Try(() => checked(-seed)); Try(() => checked(f + f)); Try(() => checked(g * 2));
            Console.WriteLine($"{e >> 33} {f >> e} {e >>> 4} {seed << 65} {g / 3} {f % 7} {f > 5} {g <= 5} {~b}");
        }
        double nan = double.NaN, one = 1;
        Console.WriteLine($"{nan < one} {nan <= one} {nan > one} {nan >= one} {nan == one} {nan != one} {!(nan < one)}");
        if (nan < one || nan >= one) Console.WriteLine("ordered");
        if (!(nan > one) && !(nan <= one)) Console.WriteLine("unordered");
    }
}

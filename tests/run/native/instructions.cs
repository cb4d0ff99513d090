// Operations that become one fused instruction, or need particular registers, at their edge values.
using System;
using System.Runtime.CompilerServices;

class Cell { public int Small; public long Large; public byte Byte; public short Short; }

class Program
{
    static long hash;
    static void Note(long value) => hash = hash * 31 + value;
    static void Note(bool value) => Note(value ? 1 : 0);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Integers(int a, int b, long c, long d)
    {
        Note(a << b); Note(a >> b); Note((uint)a >> b); Note(c << a); Note(c >> b);
        Note((uint)a << 7 | (uint)a >> 25); Note((long)((ulong)c << 13 | (ulong)c >> 51));
        Note(a + (b << 2)); Note(c + (d << 3)); Note(a * 9); Note(c * 0x123456789);
        Note(b - a); Note(5 - a); Note((sbyte)a); Note((short)b); Note((uint)c);
        Note((a & b) == 0); Note((c & 0x100000000) != 0); Note((uint)a < (uint)b); Note(7 < a);
        Note(a < b ? 0 : a); Note(c > d ? c : 1L << 40);
        if (b != 0 && b != -1) { Note(a / b); Note(a % b); Note((uint)a / (uint)b); }
        if (d != 0 && d != -1) { Note(c / d); Note(c % d); Note((long)((ulong)c % (ulong)d)); }
        try { Note(checked((uint)(a & 0xFFFFF) * (uint)(b & 0xFFFFF))); } catch (OverflowException) { Note(1); }
        try { Note(checked(c - d)); } catch (OverflowException) { Note(2); }

        var cell = Keep(new Cell { Small = a, Byte = (byte)b, Short = (short)a });
        cell.Small += b; cell.Large -= c; cell.Large ^= 0x7000000000; cell.Small = b - cell.Small;
        Note(Keep(cell).Byte == 127); Note(cell.Short != 1); Note(cell.Large < d); Note(cell.Small);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Cell Keep(Cell cell) => cell;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Floats(double a, double b)
    {
        Note(a == b); Note(a != b); Note(a < b); Note(a <= b); Note(a > b); Note(a >= b);
        Note(!(a < b)); Note(!(a >= b)); Note((float)a == 1.5f); Note(2 > (float)b);
        Note(1 / -a < 0); Note((long)(b - a)); Note((int)((float)a * (float)b));
    }

    static void Main()
    {
        long[] integers = { 0, 1, -1, 127, 33, -77, int.MinValue, int.MaxValue, long.MinValue, 0x123456789AB };
        foreach (long a in integers)
        {
            foreach (long b in integers) Integers((int)a, (int)b, a, b);
            Console.WriteLine(hash);
        }
        double[] reals = { 0, 1.5, -3, double.NaN, double.PositiveInfinity };
        foreach (double a in reals)
        {
            foreach (double b in reals) Floats(a, b);
            Console.WriteLine(hash);
        }
    }
}

// Pseudo-random numbers. A seed gives .NET's sequence, which is Knuth's subtractive generator. Without one, no
// program can tell which generator runs, and SplitMix64 needs no table.
using System.Numerics;
using System.Runtime.InteropServices;
using Hoist;

namespace System;

public class Random
{
    private const int Modulus = int.MaxValue, TableSize = 55, Lag = 21;

    private static Random s_shared;

    private readonly int[] _table;
    private int _position;
    private ulong _counter;

    public Random() => _counter = (ulong)Native.RandomSeed();

    // Entry 0 of the table stands for the last of Knuth's, who counts from 1.
    public Random(int Seed)
    {
        int[] table = _table = new int[TableSize];
        int previous = table[0] = 161803398 - (Seed == int.MinValue ? Modulus : Math.Abs(Seed)), current = 1;
        for (int i = 1; i < TableSize; i++)
        {
            table[Lag * i % TableSize] = current;
            (previous, current) = (current, Subtract(previous, current));
        }
        for (int i = 1; i <= 4 * TableSize; i++)
            table[i % TableSize] = Subtract(table[i % TableSize], table[(i + 31) % TableSize]);
    }

    public static Random Shared => s_shared ??= new Random();

    public virtual int Next() => Draw();

    public virtual int Next(int maxValue)
    {
        Throw.IfNegative(maxValue, nameof(maxValue));
        return (int)(Sample() * maxValue);
    }

    public virtual int Next(int minValue, int maxValue)
    {
        CheckBounds(minValue, maxValue);
        long range = (long)maxValue - minValue;
        return (int)((long)((range <= int.MaxValue ? Sample() : WideSample()) * range) + minValue);
    }

    public virtual long NextInt64()
    {
        long value;
        do
            value = (long)(NextBits() >> 1);
        while (value == long.MaxValue);
        return value;
    }

    public virtual long NextInt64(long maxValue)
    {
        if (maxValue < 0)
            Throw.Requirement(maxValue, nameof(maxValue), "be a non-negative value");
        return NextInt64(0, maxValue);
    }

    public virtual long NextInt64(long minValue, long maxValue)
    {
        CheckBounds(minValue, maxValue);
        ulong range = (ulong)(maxValue - minValue), offset;
        if (range <= 1)
            return minValue;
        do
            offset = NextBits() >> BitOperations.LeadingZeroCount(range - 1);
        while (offset >= range);
        return minValue + (long)offset;
    }

    public virtual double NextDouble() => Sample();

    public virtual float NextSingle()
    {
        float value;
        do
            value = (float)Sample();
        while (value == 1);
        return value;
    }

    public virtual void NextBytes(byte[] buffer)
    {
        Throw.IfNull(buffer, nameof(buffer));
        for (int i = 0; i < buffer.Length; i++)
            buffer[i] = (byte)Draw();
    }

    public virtual void NextBytes(Span<byte> buffer)
    {
        for (int i = 0; i < buffer.Length; i++)
            buffer[i] = (byte)Next();
    }

    public void Shuffle<T>(T[] values)
    {
        Throw.IfNull(values, nameof(values));
        Shuffle(MemoryMarshal.CreateSpan(
            ref MemoryMarshal.GetArrayDataReference(values), values.Length));
    }

    public void Shuffle<T>(Span<T> values)
    {
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = Next(i, values.Length);
            (values[i], values[other]) = (values[other], values[i]);
        }
    }

    public T[] GetItems<T>(T[] choices, int length)
    {
        Throw.IfNull(choices, nameof(choices));
        return GetItems(new ReadOnlySpan<T>(choices), length);
    }

    public T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        Throw.IfNegative(length, nameof(length));
        var items = new T[length];
        GetItems(choices, new Span<T>(items));
        return items;
    }

    public void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty)
            Throw.Argument("Span may not be empty.", nameof(choices));
        for (int i = 0; i < destination.Length; i++)
            destination[i] = choices[Next(choices.Length)];
    }

    public string GetString(ReadOnlySpan<char> choices, int length) => new string(GetItems(choices, length));

    protected virtual double Sample() => _table == null ? (Mix() >> 11) * (1.0 / (1L << 53)) : Draw() * (1.0 / Modulus);

    private static int Subtract(int left, int right) => left - right < 0 ? left - right + Modulus : left - right;

    private static void CheckBounds(long minValue, long maxValue)
    {
        if (minValue > maxValue)
            Throw.OutOfRange(nameof(minValue), "'minValue' cannot be greater than maxValue.");
    }

    private ulong Mix()
    {
        ulong bits = _counter += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    // From 0 up to, but not including, the modulus.
    private int Draw()
    {
        int[] table = _table;
        if (table == null)
            return (int)((Mix() >> 32) * Modulus >> 32);
        int position = _position = _position + 1 == TableSize ? 0 : _position + 1;
        int lagged = position + Lag;
        int value = table[position] - table[lagged < TableSize ? lagged : lagged - TableSize];
        return table[position] = value == Modulus ? Modulus - 1 : value < 0 ? value + Modulus : value;
    }

    // One draw has too few values for a range wider than the modulus, so a second gives it a sign.
    private double WideSample()
    {
        double magnitude = Draw();
        return ((Draw() % 2 == 0 ? -magnitude : magnitude) + (Modulus - 1)) / (2.0 * Modulus - 1);
    }

    private ulong NextBits() => (ulong)Next(1 << 22) | (ulong)Next(1 << 22) << 22 | (ulong)Next(1 << 20) << 44;
}

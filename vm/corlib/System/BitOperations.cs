// Counting and rotating bits.
using Hoist;

namespace System.Numerics;

public static class BitOperations
{
    public static bool IsPow2(int value) => value > 0 && (value & value - 1) == 0;
    public static bool IsPow2(uint value) => value > 0 && (value & value - 1) == 0;
    public static bool IsPow2(long value) => value > 0 && (value & value - 1) == 0;
    public static bool IsPow2(ulong value) => value > 0 && (value & value - 1) == 0;

    public static int PopCount(uint value) => Native.CountOnes(value);
    public static int PopCount(ulong value) => Native.CountOnes(value);

    public static int LeadingZeroCount(uint value) => Native.LeadingZeros(value) - 32;
    public static int LeadingZeroCount(ulong value) => Native.LeadingZeros(value);

    public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);
    public static int TrailingZeroCount(uint value) => PopCount(~value & value - 1);
    public static int TrailingZeroCount(long value) => TrailingZeroCount((ulong)value);
    public static int TrailingZeroCount(ulong value) => PopCount(~value & value - 1);

    public static int Log2(uint value) => Log2((ulong)value);
    public static int Log2(ulong value) => 63 ^ Native.LeadingZeros(value | 1);

    public static uint RoundUpToPowerOf2(uint value) => (uint)FillBelow(value - 1) + 1;
    public static ulong RoundUpToPowerOf2(ulong value) => FillBelow(value - 1) + 1;

    public static uint RotateLeft(uint value, int offset) => value << offset | value >> -offset;
    public static ulong RotateLeft(ulong value, int offset) => value << offset | value >> -offset;
    public static uint RotateRight(uint value, int offset) => RotateLeft(value, -offset);
    public static ulong RotateRight(ulong value, int offset) => RotateLeft(value, -offset);

    // Sets every bit below the highest that is set.
    private static ulong FillBelow(ulong value) => value == 0 ? 0 : ulong.MaxValue >> LeadingZeroCount(value);
}

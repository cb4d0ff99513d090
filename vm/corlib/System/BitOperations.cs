// Counting and rotating bits.
namespace System.Numerics;

public static class BitOperations
{
    public static bool IsPow2(int value) => value > 0 && (value & value - 1) == 0;
    public static bool IsPow2(uint value) => value > 0 && (value & value - 1) == 0;
    public static bool IsPow2(long value) => value > 0 && (value & value - 1) == 0;
    public static bool IsPow2(ulong value) => value > 0 && (value & value - 1) == 0;

    public static int PopCount(uint value) => PopCount((ulong)value);

    // Adds neighbouring counts of 1, 2 and 4 bits; the product sums the eight bytes.
    public static int PopCount(ulong value)
    {
        value -= value >> 1 & 0x5555555555555555;
        value = (value & 0x3333333333333333) + (value >> 2 & 0x3333333333333333);
        return (int)((value + (value >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
    }

    public static int LeadingZeroCount(uint value) => value == 0 ? 32 : 31 - Log2(value);
    public static int LeadingZeroCount(ulong value) => value == 0 ? 64 : 63 - Log2(value);

    public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);
    public static int TrailingZeroCount(uint value) => PopCount(~value & value - 1);
    public static int TrailingZeroCount(long value) => TrailingZeroCount((ulong)value);
    public static int TrailingZeroCount(ulong value) => PopCount(~value & value - 1);

    // The exponent of the same number as a double.
    public static int Log2(uint value) => (int)(BitConverter.DoubleToInt64Bits((long)(value | 1)) >> 52) - 1023;
    public static int Log2(ulong value) => value >> 32 == 0 ? Log2((uint)value) : 32 + Log2((uint)(value >> 32));

    public static uint RoundUpToPowerOf2(uint value) => (uint)FillBelow(value - 1) + 1;
    public static ulong RoundUpToPowerOf2(ulong value) => FillBelow(value - 1) + 1;

    public static uint RotateLeft(uint value, int offset) => value << offset | value >> -offset;
    public static ulong RotateLeft(ulong value, int offset) => value << offset | value >> -offset;
    public static uint RotateRight(uint value, int offset) => RotateLeft(value, -offset);
    public static ulong RotateRight(ulong value, int offset) => RotateLeft(value, -offset);

    // Sets every bit below the highest that is set.
    private static ulong FillBelow(ulong value)
    {
        value |= value >> 1;
        value |= value >> 2;
        value |= value >> 4;
        value |= value >> 8;
        value |= value >> 16;
        return value | value >> 32;
    }
}

// The bytes of numbers, least significant first.
using Hoist;

namespace System;

public static class BitConverter
{
    public static readonly bool IsLittleEndian = true;

    public static long DoubleToInt64Bits(double value) => Intrinsics.DoubleToBits(value);
    public static ulong DoubleToUInt64Bits(double value) => (ulong)Intrinsics.DoubleToBits(value);
    public static double Int64BitsToDouble(long value) => Intrinsics.BitsToDouble(value);
    public static double UInt64BitsToDouble(ulong value) => Intrinsics.BitsToDouble((long)value);
    public static int SingleToInt32Bits(float value) => Intrinsics.SingleToBits(value);
    public static uint SingleToUInt32Bits(float value) => (uint)Intrinsics.SingleToBits(value);
    public static float Int32BitsToSingle(int value) => Intrinsics.BitsToSingle(value);
    public static float UInt32BitsToSingle(uint value) => Intrinsics.BitsToSingle((int)value);

    public static byte[] GetBytes(bool value) => BytesOf(value ? 1 : 0, 1);
    public static byte[] GetBytes(char value) => BytesOf(value, 2);
    public static byte[] GetBytes(short value) => BytesOf(value, 2);
    public static byte[] GetBytes(ushort value) => BytesOf(value, 2);
    public static byte[] GetBytes(int value) => BytesOf(value, 4);
    public static byte[] GetBytes(uint value) => BytesOf(value, 4);
    public static byte[] GetBytes(long value) => BytesOf(value, 8);
    public static byte[] GetBytes(ulong value) => BytesOf((long)value, 8);
    public static byte[] GetBytes(float value) => BytesOf(SingleToInt32Bits(value), 4);
    public static byte[] GetBytes(double value) => BytesOf(DoubleToInt64Bits(value), 8);

    public static bool TryWriteBytes(Span<byte> destination, bool value) => Write(destination, value ? 1 : 0, 1);
    public static bool TryWriteBytes(Span<byte> destination, char value) => Write(destination, value, 2);
    public static bool TryWriteBytes(Span<byte> destination, short value) => Write(destination, value, 2);
    public static bool TryWriteBytes(Span<byte> destination, ushort value) => Write(destination, value, 2);
    public static bool TryWriteBytes(Span<byte> destination, int value) => Write(destination, value, 4);
    public static bool TryWriteBytes(Span<byte> destination, uint value) => Write(destination, value, 4);
    public static bool TryWriteBytes(Span<byte> destination, long value) => Write(destination, value, 8);
    public static bool TryWriteBytes(Span<byte> destination, ulong value) => Write(destination, (long)value, 8);
    public static bool TryWriteBytes(Span<byte> destination, float value) => Write(destination, SingleToInt32Bits(value), 4);
    public static bool TryWriteBytes(Span<byte> destination, double value) => Write(destination, DoubleToInt64Bits(value), 8);

    public static bool ToBoolean(ReadOnlySpan<byte> value) => Read(value, 1) != 0;
    public static char ToChar(ReadOnlySpan<byte> value) => (char)Read(value, 2);
    public static short ToInt16(ReadOnlySpan<byte> value) => (short)Read(value, 2);
    public static ushort ToUInt16(ReadOnlySpan<byte> value) => (ushort)Read(value, 2);
    public static int ToInt32(ReadOnlySpan<byte> value) => (int)Read(value, 4);
    public static uint ToUInt32(ReadOnlySpan<byte> value) => (uint)Read(value, 4);
    public static long ToInt64(ReadOnlySpan<byte> value) => Read(value, 8);
    public static ulong ToUInt64(ReadOnlySpan<byte> value) => (ulong)Read(value, 8);
    public static float ToSingle(ReadOnlySpan<byte> value) => Int32BitsToSingle((int)Read(value, 4));
    public static double ToDouble(ReadOnlySpan<byte> value) => Int64BitsToDouble(Read(value, 8));

    public static bool ToBoolean(byte[] value, int startIndex) => ToBoolean(Part(value, startIndex, 1));
    public static char ToChar(byte[] value, int startIndex) => ToChar(Part(value, startIndex, 2));
    public static short ToInt16(byte[] value, int startIndex) => ToInt16(Part(value, startIndex, 2));
    public static ushort ToUInt16(byte[] value, int startIndex) => ToUInt16(Part(value, startIndex, 2));
    public static int ToInt32(byte[] value, int startIndex) => ToInt32(Part(value, startIndex, 4));
    public static uint ToUInt32(byte[] value, int startIndex) => ToUInt32(Part(value, startIndex, 4));
    public static long ToInt64(byte[] value, int startIndex) => ToInt64(Part(value, startIndex, 8));
    public static ulong ToUInt64(byte[] value, int startIndex) => ToUInt64(Part(value, startIndex, 8));
    public static float ToSingle(byte[] value, int startIndex) => ToSingle(Part(value, startIndex, 4));
    public static double ToDouble(byte[] value, int startIndex) => ToDouble(Part(value, startIndex, 8));

    public static string ToString(byte[] value) => ToString(value, 0);

    public static string ToString(byte[] value, int startIndex)
    {
        Throw.IfNull(value, nameof(value));
        return ToString(value, startIndex, value.Length - startIndex);
    }

    public static string ToString(byte[] value, int startIndex, int length)
    {
        if (value?.Length == 0 && startIndex == 0 && length == 0)
            return "";
        ReadOnlySpan<byte> bytes = Part(value, startIndex, length);
        var text = new char[3 * length];
        for (int i = 0; i < length; i++)
        {
            text[3 * i] = '-';
            text[3 * i + 1] = "0123456789ABCDEF"[bytes[i] >> 4];
            text[3 * i + 2] = "0123456789ABCDEF"[bytes[i] & 15];
        }
        return length == 0 ? "" : new string(text, 1, text.Length - 1);
    }

    private static byte[] BytesOf(long bits, int size)
    {
        var bytes = new byte[size];
        Write(bytes, bits, size);
        return bytes;
    }

    private static bool Write(Span<byte> destination, long bits, int size)
    {
        if (destination.Length < size)
            return false;
        for (int i = 0; i < size; i++)
            destination[i] = (byte)(bits >> 8 * i);
        return true;
    }

    private static long Read(ReadOnlySpan<byte> value, int size)
    {
        if (value.Length < size)
            Throw.OutOfRange(nameof(value));
        long bits = 0;
        for (int i = 0; i < size; i++)
            bits |= (long)value[i] << 8 * i;
        return bits;
    }

    private static ReadOnlySpan<byte> Part(byte[] value, int startIndex, int length)
    {
        Throw.IfNull(value, nameof(value));
        if ((uint)startIndex >= (uint)value.Length)
            Throw.IndexMustBeLess(nameof(startIndex));
        Throw.IfNegative(length, nameof(length));
        if (length > value.Length - startIndex)
            Throw.Argument("The array starting from the specified index is not long enough to read a value of the " +
                "specified type.", nameof(value));
        return new ReadOnlySpan<byte>(value, startIndex, length);
    }
}

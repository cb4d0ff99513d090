// Integers in other bases, and bytes as Base64 and hexadecimal text.
using System.Text;
using Hoist;

namespace System;

public static partial class Convert
{
    // Other bases. Negative numbers are written and read as their two's complement, except in base 10.

    public static string ToString(byte value, int toBase) => InBase(value, TypeCode.Byte, toBase);
    public static string ToString(short value, int toBase) => InBase(value, TypeCode.UInt16, toBase);
    public static string ToString(int value, int toBase) => InBase(value, TypeCode.UInt32, toBase);
    public static string ToString(long value, int toBase) => InBase(value, TypeCode.UInt64, toBase);

    public static sbyte ToSByte(string value, int fromBase) => (sbyte)FromBase(value, fromBase, TypeCode.SByte);
    public static byte ToByte(string value, int fromBase) => (byte)FromBase(value, fromBase, TypeCode.Byte);
    public static short ToInt16(string value, int fromBase) => (short)FromBase(value, fromBase, TypeCode.Int16);
    public static ushort ToUInt16(string value, int fromBase) => (ushort)FromBase(value, fromBase, TypeCode.UInt16);
    public static int ToInt32(string value, int fromBase) => (int)FromBase(value, fromBase, TypeCode.Int32);
    public static uint ToUInt32(string value, int fromBase) => (uint)FromBase(value, fromBase, TypeCode.UInt32);
    public static long ToInt64(string value, int fromBase) => FromBase(value, fromBase, TypeCode.Int64);
    public static ulong ToUInt64(string value, int fromBase) => (ulong)FromBase(value, fromBase, TypeCode.UInt64);

    private static void CheckBase(int radix)
    {
        if (radix != 2 && radix != 8 && radix != 10 && radix != 16)
            Throw.Argument("Invalid Base.");
    }

    private static string InBase(long value, TypeCode unsigned, int radix)
    {
        CheckBase(radix);
        if (radix == 10)
            return value.ToString();
        StringBuilder text = StringBuilder.Rent();
        NumberFormatter.AppendBits(text, (ulong)Primitives.Truncate(value, unsigned), radix == 2
            ? 1 : radix == 8 ? 3 : 4, 1, 'a');
        return text.Finish();
    }

    private static long FromBase(string text, int radix, TypeCode code)
    {
        CheckBase(radix);
        if (text == null)
            return 0;
        if (text.Length == 0)
            Throw.OutOfRange("Index was out of range. Must be non-negative and less than the size of the collection.");
        bool negative = text[0] == '-';
        if (negative && radix != 10)
            Throw.Argument("String cannot contain a minus sign if the base is not 10.");
        if (negative && !Primitives.IsSigned(code))
            Throw.Overflow("The string was being parsed as an unsigned number and could not have a negative sign.");
        int start = negative || text[0] == '+' ? 1 : 0;
        if (radix == 16 && start + 1 < text.Length && text[start] == '0' && (text[start + 1] | 0x20) == 'x')
            start += 2;
        int unused = 64 - 8 * Primitives.SizeOf(code);
        ulong limit = ulong.MaxValue >> unused;
        if (radix == 10 && Primitives.IsSigned(code))
            limit = (limit >> 1) + (negative ? 1u : 0u);
        ulong value = 0;
        int end = start;
        for (; end < text.Length && (uint)Chars.HexValue(text[end]) < (uint)radix; end++)
        {
            uint digit = (uint)Chars.HexValue(text[end]);
            if (value > (limit - digit) / (uint)radix)
                throw NumberParser.OverflowOf(radix != 10 && unused <= 32 && Primitives.IsSigned(code) ? code + 1 : code);
            value = value * (uint)radix + digit;
        }
        if (end == start)
            Throw.Format("Could not find any recognizable digits.");
        if (end < text.Length)
            Throw.Format("Additional non-parsable characters are at the end of the string.");
        return negative ? -(long)value : (long)value;
    }

    // Base64 (RFC 4648)

    private const string Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private const int Base64LineBytes = 57;

    private static ReadOnlySpan<byte> Part(byte[] inArray, int offset, int length)
    {
        Throw.IfNull(inArray, nameof(inArray));
        Throw.IfNegative(length, nameof(length));
        Throw.IfNegative(offset, nameof(offset));
        Throw.IfGreaterThan(offset, inArray.Length - length, nameof(offset));
        return new ReadOnlySpan<byte>(inArray, offset, length);
    }

    private static ReadOnlySpan<byte> Whole(byte[] inArray) => Part(inArray, 0, inArray == null ? 0 : inArray.Length);

    public static string ToBase64String(byte[] inArray) => ToBase64String(Whole(inArray));
    public static string ToBase64String(byte[] inArray, Base64FormattingOptions options) =>
        ToBase64String(Whole(inArray), options);
    public static string ToBase64String(byte[] inArray, int offset, int length) => ToBase64String(Part(inArray, offset, length));

    public static string ToBase64String(byte[] inArray, int offset, int length, Base64FormattingOptions options) =>
        ToBase64String(Part(inArray, offset, length), options);

    public static string ToBase64String(ReadOnlySpan<byte> bytes, Base64FormattingOptions options = Base64FormattingOptions.None)
    {
        StringBuilder text = StringBuilder.Rent();
        for (int i = 0; i < bytes.Length; i += 3)
        {
            if (options == Base64FormattingOptions.InsertLineBreaks && i > 0 && i % Base64LineBytes == 0)
                text.Append("\r\n");
            int count = Math.Min(3, bytes.Length - i), group = 0;
            for (int j = 0; j < count; j++)
                group |= bytes[i + j] << (16 - 8 * j);
            for (int j = 0; j < 4; j++)
                text.Append(j <= count ? Base64Digits[group >> (18 - 6 * j) & 63] : '=');
        }
        return text.Finish();
    }

    public static byte[] FromBase64String(string s)
    {
        Throw.IfNull(s, nameof(s));
        byte[] bytes = new byte[s.Length];
        int count = 0, digits = 0, padding = 0, bits = 0;
        bool valid = true;
        foreach (char c in s)
        {
            if (c == '=')
            {
                padding++;
            }
            else if (c != ' ' && c != '\t' && c != '\r' && c != '\n')
            {
                int digit = Base64Digits.IndexOf(c);
                valid &= digit >= 0 && padding == 0;
                bits = bits << 6 | digit;
                if (digits++ % 4 != 0)
                    bytes[count++] = (byte)(bits >> (-2 * digits & 6));
            }
        }
        if (!valid || padding > 2 || (digits + padding) % 4 != 0)
        {
            Throw.Format("The input is not a valid Base-64 string as it contains a non-base 64 character, more than two " +
                "padding characters, or an illegal character among the padding characters.");
        }
        Array.Resize(ref bytes, count);
        return bytes;
    }

    // Hexadecimal

    public static string ToHexString(byte[] inArray) => ToHexString(Whole(inArray));
    public static string ToHexString(byte[] inArray, int offset, int length) => ToHexString(Part(inArray, offset, length));
    public static string ToHexString(ReadOnlySpan<byte> bytes) => Hexadecimal(bytes, "", 'A');
    public static string ToHexStringLower(byte[] inArray) => ToHexStringLower(Whole(inArray));
    public static string ToHexStringLower(byte[] inArray, int offset, int length) =>
        ToHexStringLower(Part(inArray, offset, length));
    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => Hexadecimal(bytes, "", 'a');

    internal static string Hexadecimal(ReadOnlySpan<byte> bytes, string separator, char ten)
    {
        StringBuilder text = StringBuilder.Rent();
        for (int i = 0; i < bytes.Length; i++)
            NumberFormatter.AppendBits(text.Append(i == 0 ? "" : separator), bytes[i], 4, 2, ten);
        return text.Finish();
    }

    public static byte[] FromHexString(string s) => FromHexString(string.Required(s, nameof(s)));

    public static byte[] FromHexString(ReadOnlySpan<char> chars)
    {
        if (chars.Length % 2 != 0)
            Throw.Format("The input is not a valid hex string as its length is not a multiple of 2.");
        byte[] bytes = new byte[chars.Length / 2];
        for (int i = 0; i < bytes.Length; i++)
        {
            int value = Chars.HexValue(chars[2 * i]) << 4 | Chars.HexValue(chars[2 * i + 1]);
            if (value < 0)
                Throw.Format("The input is not a valid hex string as it contains a non-hex character.");
            bytes[i] = (byte)value;
        }
        return bytes;
    }
}

// Conversions by type code, between bases, and to and from Base64 and hexadecimal text.
using System.Text;
using Hoist;

namespace System;

public enum TypeCode
{
    Empty, Object, DBNull, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double,
    Decimal, DateTime, String = 18,
}

public interface IConvertible
{
    TypeCode GetTypeCode();
    bool ToBoolean(IFormatProvider provider);
    char ToChar(IFormatProvider provider);
    sbyte ToSByte(IFormatProvider provider);
    byte ToByte(IFormatProvider provider);
    short ToInt16(IFormatProvider provider);
    ushort ToUInt16(IFormatProvider provider);
    int ToInt32(IFormatProvider provider);
    uint ToUInt32(IFormatProvider provider);
    long ToInt64(IFormatProvider provider);
    ulong ToUInt64(IFormatProvider provider);
    float ToSingle(IFormatProvider provider);
    double ToDouble(IFormatProvider provider);
    decimal ToDecimal(IFormatProvider provider);
    DateTime ToDateTime(IFormatProvider provider);
    string ToString(IFormatProvider provider);
    object ToType(Type conversionType, IFormatProvider provider);
}

[Flags]
public enum Base64FormattingOptions
{
    None,
    InsertLineBreaks,
}

public static partial class Convert
{
    public static readonly object DBNull = System.DBNull.Value;

    private static Exception InvalidCast(string from, string to) =>
        new InvalidCastException("Invalid cast from '" + from + "' to '" + to + "'.");

    private static long Fit(long value, TypeCode code)
    {
        if (Primitives.Truncate(value, code) != value || (value < 0 && code == TypeCode.UInt64))
            throw NumberParser.OverflowOf(code);
        return value;
    }

    private static long Fit(ulong value, TypeCode code) =>
        (long)value < 0 ? throw NumberParser.OverflowOf(code) : Fit((long)value, code);

    // Rounds half to even. The types of up to 16 bits go by way of Int32.
    private static long Fit(double value, TypeCode code)
    {
        TypeCode first = code == TypeCode.UInt32 ? code : TypeCode.Int32;
        double rounded = Math.Round(value);
        return Fit(Fit(Math.Abs(rounded) < 1e18 ? (long)rounded : long.MaxValue, first), code);
    }

    public static string ToString(object value) => ToString(value, null);
    public static string ToString(string value) => value;
    public static string ToString(string value, IFormatProvider provider) => value;

    public static string ToString(object value, IFormatProvider provider)
    {
        if (value is IConvertible convertible)
            return convertible.ToString(provider);
        if (value is IFormattable formattable)
            return formattable.ToString(null, provider);
        return value == null ? "" : value.ToString();
    }

    public static DateTime ToDateTime(object value) => ToDateTime(value, null);
    public static DateTime ToDateTime(string value) => ToDateTime(value, null);
    public static DateTime ToDateTime(DateTime value) => value;

    public static DateTime ToDateTime(object value, IFormatProvider provider) =>
        value == null ? default(DateTime) : ((IConvertible)value).ToDateTime(provider);

    public static DateTime ToDateTime(string value, IFormatProvider provider) =>
        value == null ? default(DateTime) : DateTime.Parse(value, provider);

    // By type

    public static TypeCode GetTypeCode(object value) =>
        value is IConvertible convertible ? convertible.GetTypeCode() : value == null ? TypeCode.Empty : TypeCode.Object;

    public static bool IsDBNull(object value) => value is System.DBNull;

    public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);

    public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider)
    {
        if (value == null && (typeCode <= TypeCode.Object || typeCode == TypeCode.String))
            return null;
        IConvertible source = value as IConvertible ?? throw new InvalidCastException("Object must implement IConvertible.");
        switch (typeCode)
        {
            case TypeCode.Object: return value;
            case TypeCode.Boolean: return source.ToBoolean(provider);
            case TypeCode.Char: return source.ToChar(provider);
            case TypeCode.SByte: return source.ToSByte(provider);
            case TypeCode.Byte: return source.ToByte(provider);
            case TypeCode.Int16: return source.ToInt16(provider);
            case TypeCode.UInt16: return source.ToUInt16(provider);
            case TypeCode.Int32: return source.ToInt32(provider);
            case TypeCode.UInt32: return source.ToUInt32(provider);
            case TypeCode.Int64: return source.ToInt64(provider);
            case TypeCode.UInt64: return source.ToUInt64(provider);
            case TypeCode.Single: return source.ToSingle(provider);
            case TypeCode.Double: return source.ToDouble(provider);
            case TypeCode.Decimal: return source.ToDecimal(provider);
            case TypeCode.DateTime: return source.ToDateTime(provider);
            case TypeCode.String: return source.ToString(provider);
            case TypeCode.Empty: case TypeCode.DBNull: throw new InvalidCastException("Object cannot be cast to " + typeCode.ToString() + ".");
            default: throw new ArgumentException("Unknown TypeCode value.");
        }
    }

    public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
    {
        Throw.IfNull(conversionType, nameof(conversionType));
        if (value == null)
            return conversionType.IsValueType
                ? throw new InvalidCastException("Null object cannot be converted to a value type.") : null;
        if (value.GetType() == conversionType)
            return value;
        TypeCode code = conversionType.IsEnum ? TypeCode.Object : Primitives.CodeOf(conversionType);
        if (code == TypeCode.Object && conversionType != typeof(object) && value is IConvertible convertible)
            return convertible.ToType(conversionType, provider);
        return ChangeType(value, code, provider);
    }

    internal static object BuiltIn(IConvertible value, Type target, IFormatProvider provider)
    {
        Throw.IfNull(target, "targetType");
        if (value.GetType() == target || target == typeof(object) || (target == typeof(Enum) && value is Enum))
            return value;
        if (target.IsEnum || Primitives.CodeOf(target) <= TypeCode.DBNull)
            throw InvalidCast(value.GetType().FullName, target.FullName);
        return ChangeType(value, Primitives.CodeOf(target), provider);
    }

    // Converts a primitive, an enum, a decimal, a date or a string to any of those types but string.
    internal static object BuiltIn(IConvertible value, TypeCode target, IFormatProvider provider)
    {
        TypeCode source = value.GetTypeCode();
        if (source == target && !(value is Enum))
            return value;
        if (source == TypeCode.String)
            return Parse((string)value, target, provider);
        TypeCode other = source == TypeCode.Char ? target : target == TypeCode.Char ? source : TypeCode.Int32;
        if (source == TypeCode.DateTime || target == TypeCode.DateTime || other < TypeCode.SByte || other > TypeCode.UInt64)
            throw InvalidCast(value is Enum && target == TypeCode.DateTime ? nameof(Enum) : source.ToString(), target.ToString());
        if (source == TypeCode.Decimal)
            return FromDecimal((decimal)value, target);
        if (source == TypeCode.Single && target == TypeCode.Decimal)
            return (decimal)(float)value;
        if (source >= TypeCode.Single)
            return FromReal(source == TypeCode.Single ? (float)value : (double)value, target);
        long integer = Primitives.IntegerIn(value);
        return source == TypeCode.UInt64 && integer < 0 ? FromDecimal((ulong)integer, target) : FromInteger(integer, target);
    }

    private static object Parse(string text, TypeCode target, IFormatProvider provider)
    {
        switch (target)
        {
            case TypeCode.Boolean: return bool.Parse(text);
            case TypeCode.Char: return char.Parse(text);
            case TypeCode.UInt64: return ulong.Parse(text, provider);
            case TypeCode.Single: return float.Parse(text, provider);
            case TypeCode.Double: return double.Parse(text, provider);
            case TypeCode.Decimal: return decimal.Parse(text, provider);
            case TypeCode.DateTime: return DateTime.Parse(text, provider);
            default: return FromInteger(NumberParser.Integer(text, Globalization.NumberStyles.Integer, provider, target), target);
        }
    }

    private static object FromInteger(long value, TypeCode target)
    {
        switch (target)
        {
            case TypeCode.Boolean: return value != 0;
            case TypeCode.Char: return ToChar(value);
            case TypeCode.SByte: return ToSByte(value);
            case TypeCode.Byte: return ToByte(value);
            case TypeCode.Int16: return ToInt16(value);
            case TypeCode.UInt16: return ToUInt16(value);
            case TypeCode.Int32: return ToInt32(value);
            case TypeCode.UInt32: return ToUInt32(value);
            case TypeCode.Int64: return value;
            case TypeCode.UInt64: return ToUInt64(value);
            case TypeCode.Single: return (float)value;
            case TypeCode.Double: return (double)value;
            default: return (decimal)value;
        }
    }

    private static object FromReal(double value, TypeCode target)
    {
        switch (target)
        {
            case TypeCode.Boolean: return value != 0;
            case TypeCode.Int64: return ToInt64(value);
            case TypeCode.UInt64: return ToUInt64(value);
            case TypeCode.Single: return (float)value;
            case TypeCode.Double: return value;
            case TypeCode.Decimal: return (decimal)value;
            default: return FromInteger(Fit(value, target), target);
        }
    }

    private static object FromDecimal(decimal value, TypeCode target)
    {
        switch (target)
        {
            case TypeCode.Boolean: return value != 0;
            case TypeCode.UInt64: return ToUInt64(value);
            case TypeCode.Single: return (float)value;
            case TypeCode.Double: return (double)value;
            case TypeCode.Decimal: return value;
            default: return FromInteger(decimal.Round(value).ToInteger(target), target);
        }
    }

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

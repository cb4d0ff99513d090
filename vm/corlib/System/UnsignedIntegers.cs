// The unsigned integer types, which forward to the shared formatter and parser.
using System.Globalization;
using System.Numerics;
using Hoist;

namespace System;

public readonly struct Byte : IBuiltInInteger<byte>, IUnsignedNumber<byte>, IConvertible, IBuiltInConvertible
{
    public const byte MaxValue = 255;
    public const byte MinValue = 0;

    private readonly byte _value;

    public TypeCode GetTypeCode() => TypeCode.Byte;
    public bool Equals(byte obj) => _value == obj;
    public override bool Equals(object obj) => obj is byte other && _value == other;
    public override int GetHashCode() => _value;
    public int CompareTo(byte value) => _value - value;
    public int CompareTo(object value) => value is byte other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(Byte));

    public override string ToString() => NumberFormatter.Signed(_value);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Integer(_value, TypeCode.Byte, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static byte Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static byte Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static byte Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static byte Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static byte Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static byte Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (byte)NumberParser.Integer(s, style, provider, TypeCode.Byte);

    public static bool TryParse(string s, out byte result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out byte result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out byte result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out byte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out byte result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out byte result) =>
        NumberParser.TryInteger(s, style, provider, TypeCode.Byte, out result);

    public static byte Max(byte x, byte y) => Math.Max(x, y);
    public static byte Min(byte x, byte y) => Math.Min(x, y);
    public static byte Clamp(byte value, byte min, byte max) => Math.Clamp(value, min, max);
    public static byte CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<byte>.Checked(value);
    public static byte CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<byte>.Saturating(value);
    public static byte CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<byte>.Truncating(value);
    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(byte value) => (value & 1) == 0;
    public static bool IsOddInteger(byte value) => (value & 1) != 0;

    static long IBuiltInInteger<byte>.Widen(byte value) => value;
    static byte IBuiltInInteger<byte>.Narrow(long value) => (byte)value;
}

public readonly struct UInt16 : IBuiltInInteger<ushort>, IUnsignedNumber<ushort>, IConvertible, IBuiltInConvertible
{
    public const ushort MaxValue = 65535;
    public const ushort MinValue = 0;

    private readonly ushort _value;

    public TypeCode GetTypeCode() => TypeCode.UInt16;
    public bool Equals(ushort obj) => _value == obj;
    public override bool Equals(object obj) => obj is ushort other && _value == other;
    public override int GetHashCode() => _value;
    public int CompareTo(ushort value) => _value - value;
    public int CompareTo(object value) =>
        value is ushort other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(UInt16));

    public override string ToString() => NumberFormatter.Signed(_value);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Integer(_value, TypeCode.UInt16, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static ushort Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static ushort Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static ushort Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ushort Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ushort Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static ushort Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer,
        IFormatProvider provider = null) =>
        (ushort)NumberParser.Integer(s, style, provider, TypeCode.UInt16);

    public static bool TryParse(string s, out ushort result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out ushort result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out ushort result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out ushort result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ushort result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out ushort result) =>
        NumberParser.TryInteger(s, style, provider, TypeCode.UInt16, out result);

    public static ushort Max(ushort x, ushort y) => Math.Max(x, y);
    public static ushort Min(ushort x, ushort y) => Math.Min(x, y);
    public static ushort Clamp(ushort value, ushort min, ushort max) => Math.Clamp(value, min, max);
    public static ushort CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<ushort>.Checked(value);
    public static ushort CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<ushort>.Saturating(value);
    public static ushort CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<ushort>.Truncating(value);
    public static (ushort Quotient, ushort Remainder) DivRem(ushort left, ushort right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(ushort value) => (value & 1) == 0;
    public static bool IsOddInteger(ushort value) => (value & 1) != 0;

    static long IBuiltInInteger<ushort>.Widen(ushort value) => value;
    static ushort IBuiltInInteger<ushort>.Narrow(long value) => (ushort)value;
}

public readonly struct UInt32 : IBuiltInInteger<uint>, IUnsignedNumber<uint>, IConvertible, IBuiltInConvertible
{
    public const uint MaxValue = 4294967295;
    public const uint MinValue = 0;

    private readonly uint _value;

    public TypeCode GetTypeCode() => TypeCode.UInt32;
    public bool Equals(uint obj) => _value == obj;
    public override bool Equals(object obj) => obj is uint other && _value == other;
    public override int GetHashCode() => (int)_value;
    public int CompareTo(uint value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is uint other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(UInt32));

    public override string ToString() => NumberFormatter.Signed(_value);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Integer(_value, TypeCode.UInt32, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static uint Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static uint Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static uint Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static uint Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static uint Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static uint Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (uint)NumberParser.Integer(s, style, provider, TypeCode.UInt32);

    public static bool TryParse(string s, out uint result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out uint result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out uint result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out uint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out uint result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out uint result) =>
        NumberParser.TryInteger(s, style, provider, TypeCode.UInt32, out result);

    public static uint Max(uint x, uint y) => Math.Max(x, y);
    public static uint Min(uint x, uint y) => Math.Min(x, y);
    public static uint Clamp(uint value, uint min, uint max) => Math.Clamp(value, min, max);
    public static uint CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<uint>.Checked(value);
    public static uint CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<uint>.Saturating(value);
    public static uint CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<uint>.Truncating(value);
    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(uint value) => (value & 1) == 0;
    public static bool IsOddInteger(uint value) => (value & 1) != 0;
    public static bool IsPow2(uint value) => BitOperations.IsPow2(value);
    public static uint PopCount(uint value) => (uint)BitOperations.PopCount(value);
    public static uint RotateLeft(uint value, int rotateAmount) => BitOperations.RotateLeft(value, rotateAmount);
    public static uint RotateRight(uint value, int rotateAmount) => BitOperations.RotateRight(value, rotateAmount);
    public static uint LeadingZeroCount(uint value) => (uint)BitOperations.LeadingZeroCount(value);
    public static uint TrailingZeroCount(uint value) => (uint)BitOperations.TrailingZeroCount(value);
    public static uint Log2(uint value) => (uint)BitOperations.Log2(value);

    static long IBuiltInInteger<uint>.Widen(uint value) => value;
    static uint IBuiltInInteger<uint>.Narrow(long value) => (uint)value;
}

public readonly struct UInt64 : IBuiltInInteger<ulong>, IUnsignedNumber<ulong>, IConvertible, IBuiltInConvertible
{
    public const ulong MaxValue = 18446744073709551615;
    public const ulong MinValue = 0;

    private readonly ulong _value;

    public TypeCode GetTypeCode() => TypeCode.UInt64;
    public bool Equals(ulong obj) => _value == obj;
    public override bool Equals(object obj) => obj is ulong other && _value == other;
    public override int GetHashCode() => (int)_value ^ (int)(_value >> 32);
    public int CompareTo(ulong value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is ulong other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(UInt64));

    public override string ToString() => NumberFormatter.Unsigned(_value, false);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Integer((long)_value, TypeCode.UInt64, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static ulong Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static ulong Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static ulong Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ulong Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ulong Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static ulong Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (ulong)NumberParser.Integer(s, style, provider, TypeCode.UInt64);

    public static bool TryParse(string s, out ulong result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out ulong result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out ulong result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out ulong result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ulong result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out ulong result) =>
        NumberParser.TryInteger(s, style, provider, TypeCode.UInt64, out result);

    public static ulong Max(ulong x, ulong y) => Math.Max(x, y);
    public static ulong Min(ulong x, ulong y) => Math.Min(x, y);
    public static ulong Clamp(ulong value, ulong min, ulong max) => Math.Clamp(value, min, max);
    public static ulong CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<ulong>.Checked(value);
    public static ulong CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<ulong>.Saturating(value);
    public static ulong CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<ulong>.Truncating(value);
    public static (ulong Quotient, ulong Remainder) DivRem(ulong left, ulong right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(ulong value) => (value & 1) == 0;
    public static bool IsOddInteger(ulong value) => (value & 1) != 0;
    public static bool IsPow2(ulong value) => BitOperations.IsPow2(value);
    public static ulong PopCount(ulong value) => (ulong)BitOperations.PopCount(value);
    public static ulong RotateLeft(ulong value, int rotateAmount) => BitOperations.RotateLeft(value, rotateAmount);
    public static ulong RotateRight(ulong value, int rotateAmount) => BitOperations.RotateRight(value, rotateAmount);
    public static ulong LeadingZeroCount(ulong value) => (ulong)BitOperations.LeadingZeroCount(value);
    public static ulong TrailingZeroCount(ulong value) => (ulong)BitOperations.TrailingZeroCount(value);
    public static ulong Log2(ulong value) => (ulong)BitOperations.Log2(value);

    static long IBuiltInInteger<ulong>.Widen(ulong value) => (long)value;
    static ulong IBuiltInInteger<ulong>.Narrow(long value) => (ulong)value;
}

// The signed integer types, which forward to the shared formatter and parser.
using System.Globalization;
using System.Numerics;
using Hoist;

namespace System;

public readonly struct SByte : IBuiltInInteger<sbyte>, ISignedNumber<sbyte>, IConvertible, IBuiltInConvertible
{
    public const sbyte MaxValue = 127;
    public const sbyte MinValue = -128;

    private readonly sbyte _value;

    public TypeCode GetTypeCode() => TypeCode.SByte;
    public bool Equals(sbyte obj) => _value == obj;
    public override bool Equals(object obj) => obj is sbyte other && _value == other;
    public override int GetHashCode() => _value;
    public int CompareTo(sbyte value) => _value - value;
    public int CompareTo(object obj) => obj is sbyte other ? CompareTo(other) : Primitives.CompareToOther(obj, nameof(SByte));

    public override string ToString() => NumberFormatter.Signed(_value);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Integer(_value, TypeCode.SByte, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static sbyte Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static sbyte Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static sbyte Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static sbyte Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static sbyte Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static sbyte Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (sbyte)NumberParser.Integer(s, style, provider, TypeCode.SByte);

    public static bool TryParse(string s, out sbyte result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out sbyte result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out sbyte result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out sbyte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out sbyte result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out sbyte result) =>
        NumberParser.TryInteger(s, style, provider, TypeCode.SByte, out result);

    public static sbyte Max(sbyte x, sbyte y) => Math.Max(x, y);
    public static sbyte Min(sbyte x, sbyte y) => Math.Min(x, y);
    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) => Math.Clamp(value, min, max);
    public static sbyte CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<sbyte>.Checked(value);
    public static sbyte CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<sbyte>.Saturating(value);
    public static sbyte CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<sbyte>.Truncating(value);
    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(sbyte value) => (value & 1) == 0;
    public static bool IsOddInteger(sbyte value) => (value & 1) != 0;
    public static sbyte Abs(sbyte value) => Math.Abs(value);
    public static int Sign(sbyte value) => Math.Sign(value);
    public static bool IsNegative(sbyte value) => value < 0;
    public static bool IsPositive(sbyte value) => value >= 0;

    static sbyte ISignedNumber<sbyte>.NegativeOne => -1;
    static long IBuiltInInteger<sbyte>.Widen(sbyte value) => value;
    static sbyte IBuiltInInteger<sbyte>.Narrow(long value) => (sbyte)value;
}

public readonly struct Int16 : IBuiltInInteger<short>, ISignedNumber<short>, IConvertible, IBuiltInConvertible
{
    public const short MaxValue = 32767;
    public const short MinValue = -32768;

    private readonly short _value;

    public TypeCode GetTypeCode() => TypeCode.Int16;
    public bool Equals(short obj) => _value == obj;
    public override bool Equals(object obj) => obj is short other && _value == other;
    public override int GetHashCode() => _value;
    public int CompareTo(short value) => _value - value;
    public int CompareTo(object value) =>
        value is short other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(Int16));

    public override string ToString() => NumberFormatter.Signed(_value);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Integer(_value, TypeCode.Int16, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static short Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static short Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static short Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static short Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static short Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static short Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (short)NumberParser.Integer(s, style, provider, TypeCode.Int16);

    public static bool TryParse(string s, out short result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out short result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out short result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out short result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out short result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out short result) =>
        NumberParser.TryInteger(s, style, provider, TypeCode.Int16, out result);

    public static short Max(short x, short y) => Math.Max(x, y);
    public static short Min(short x, short y) => Math.Min(x, y);
    public static short Clamp(short value, short min, short max) => Math.Clamp(value, min, max);
    public static short CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<short>.Checked(value);
    public static short CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<short>.Saturating(value);
    public static short CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<short>.Truncating(value);
    public static (short Quotient, short Remainder) DivRem(short left, short right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(short value) => (value & 1) == 0;
    public static bool IsOddInteger(short value) => (value & 1) != 0;
    public static short Abs(short value) => Math.Abs(value);
    public static int Sign(short value) => Math.Sign(value);
    public static bool IsNegative(short value) => value < 0;
    public static bool IsPositive(short value) => value >= 0;

    static short ISignedNumber<short>.NegativeOne => -1;
    static long IBuiltInInteger<short>.Widen(short value) => value;
    static short IBuiltInInteger<short>.Narrow(long value) => (short)value;
}

public readonly struct Int32 : IBuiltInInteger<int>, ISignedNumber<int>, IConvertible, IBuiltInConvertible
{
    public const int MaxValue = 2147483647;
    public const int MinValue = -2147483648;

    private readonly int _value;

    public TypeCode GetTypeCode() => TypeCode.Int32;
    public bool Equals(int obj) => _value == obj;
    public override bool Equals(object obj) => obj is int other && _value == other;
    public override int GetHashCode() => _value;
    public int CompareTo(int value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) => value is int other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(Int32));

    public override string ToString() => NumberFormatter.Signed(_value);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Integer(_value, TypeCode.Int32, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static int Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static int Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static int Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static int Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static int Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static int Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (int)NumberParser.Integer(s, style, provider, TypeCode.Int32);

    public static bool TryParse(string s, out int result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out int result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out int result) => TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out int result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out int result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out int result) =>
        NumberParser.TryInteger(s, style, provider, TypeCode.Int32, out result);

    public static int Max(int x, int y) => Math.Max(x, y);
    public static int Min(int x, int y) => Math.Min(x, y);
    public static int Clamp(int value, int min, int max) => Math.Clamp(value, min, max);
    public static int CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<int>.Checked(value);
    public static int CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<int>.Saturating(value);
    public static int CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<int>.Truncating(value);
    public static (int Quotient, int Remainder) DivRem(int left, int right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(int value) => (value & 1) == 0;
    public static bool IsOddInteger(int value) => (value & 1) != 0;
    public static int Abs(int value) => Math.Abs(value);
    public static int Sign(int value) => Math.Sign(value);
    public static bool IsNegative(int value) => value < 0;
    public static bool IsPositive(int value) => value >= 0;
    public static bool IsPow2(int value) => BitOperations.IsPow2(value);
    public static int PopCount(int value) => BitOperations.PopCount((uint)value);
    public static int RotateLeft(int value, int rotateAmount) => (int)BitOperations.RotateLeft((uint)value, rotateAmount);
    public static int RotateRight(int value, int rotateAmount) => (int)BitOperations.RotateRight((uint)value, rotateAmount);
    public static int LeadingZeroCount(int value) => BitOperations.LeadingZeroCount((uint)value);
    public static int TrailingZeroCount(int value) => BitOperations.TrailingZeroCount((uint)value);
    public static int Log2(int value) =>
        value < 0 ? throw new ArgumentOutOfRangeException(nameof(value), "Non-negative number required.")
        : BitOperations.Log2((uint)value);

    static int ISignedNumber<int>.NegativeOne => -1;
    static long IBuiltInInteger<int>.Widen(int value) => value;
    static int IBuiltInInteger<int>.Narrow(long value) => (int)value;
}

public readonly struct Int64 : IBuiltInInteger<long>, ISignedNumber<long>, IConvertible, IBuiltInConvertible
{
    public const long MaxValue = 9223372036854775807;
    public const long MinValue = -9223372036854775808;

    private readonly long _value;

    public TypeCode GetTypeCode() => TypeCode.Int64;
    public bool Equals(long obj) => _value == obj;
    public override bool Equals(object obj) => obj is long other && _value == other;
    public override int GetHashCode() => (int)_value ^ (int)(_value >> 32);
    public int CompareTo(long value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is long other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(Int64));

    public override string ToString() => NumberFormatter.Signed(_value);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Integer(_value, TypeCode.Int64, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static long Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static long Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static long Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static long Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static long Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static long Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        NumberParser.Integer(s, style, provider, TypeCode.Int64);

    public static bool TryParse(string s, out long result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out long result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out long result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out long result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out long result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out long result) =>
        NumberParser.TryInteger(s, style, provider, TypeCode.Int64, out result);

    public static long Max(long x, long y) => Math.Max(x, y);
    public static long Min(long x, long y) => Math.Min(x, y);
    public static long Clamp(long value, long min, long max) => Math.Clamp(value, min, max);
    public static long CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<long>.Checked(value);
    public static long CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<long>.Saturating(value);
    public static long CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<long>.Truncating(value);
    public static (long Quotient, long Remainder) DivRem(long left, long right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(long value) => (value & 1) == 0;
    public static bool IsOddInteger(long value) => (value & 1) != 0;
    public static long Abs(long value) => Math.Abs(value);
    public static int Sign(long value) => Math.Sign(value);
    public static bool IsNegative(long value) => value < 0;
    public static bool IsPositive(long value) => value >= 0;
    public static bool IsPow2(long value) => BitOperations.IsPow2(value);
    public static long PopCount(long value) => BitOperations.PopCount((ulong)value);
    public static long RotateLeft(long value, int rotateAmount) => (long)BitOperations.RotateLeft((ulong)value, rotateAmount);
    public static long RotateRight(long value, int rotateAmount) => (long)BitOperations.RotateRight((ulong)value, rotateAmount);
    public static long LeadingZeroCount(long value) => BitOperations.LeadingZeroCount((ulong)value);
    public static long TrailingZeroCount(long value) => BitOperations.TrailingZeroCount((ulong)value);
    public static long Log2(long value) =>
        value < 0 ? throw new ArgumentOutOfRangeException(nameof(value), "Non-negative number required.")
        : BitOperations.Log2((ulong)value);

    static long ISignedNumber<long>.NegativeOne => -1;
    static long IBuiltInInteger<long>.Widen(long value) => value;
    static long IBuiltInInteger<long>.Narrow(long value) => value;
}

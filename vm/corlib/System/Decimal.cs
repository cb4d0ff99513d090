// A 96-bit integer with a sign, over a power of ten. The arithmetic is in C, shared with the compiler.
using System.Globalization;
using System.Numerics;
using Hoist;

namespace System;

public readonly struct Decimal
    : IBuiltInNumber<decimal>, IFloatingPoint<decimal>, IMinMaxValue<decimal>, IConvertible, IBuiltInConvertible
{
    public const decimal Zero = 0m;
    public const decimal One = 1m;
    public const decimal MinusOne = -1m;
    public const decimal MaxValue = 79228162514264337593543950335m;
    public const decimal MinValue = -79228162514264337593543950335m;

    private const int SignBit = int.MinValue, ScaleMask = 0xFF0000, ScaleShift = 16, LargestScale = 28;
    private const int SingleDigits = 7, DoubleDigits = 15;

    // C code reads these, in this order.
    private readonly int _flags;
    private readonly uint _high;
    private readonly ulong _low;

    private Decimal(int flags, uint high, ulong low)
    {
        _flags = flags;
        _high = high;
        _low = low;
    }

    public Decimal(int value) : this((long)value) { }
    public Decimal(uint value) : this((ulong)value) { }
    public Decimal(long value) : this(value < 0 ? SignBit : 0, 0, (ulong)(value < 0 ? -value : value)) { }
    public Decimal(ulong value) : this(0, 0, value) { }
    public Decimal(float value) => this = FromReal(value, SingleDigits);
    public Decimal(double value) => this = FromReal(value, DoubleDigits);

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
        : this((isNegative ? SignBit : 0) | scale << ScaleShift, (uint)hi, (ulong)(uint)mid << 32 | (uint)lo)
    {
        Throw.IfGreaterThan(scale, LargestScale, nameof(scale));
    }

    public Decimal(int[] bits)
    {
        Throw.IfNull(bits, nameof(bits));
        if (bits.Length != 4 || (bits[3] & ~(SignBit | ScaleMask)) != 0 || (bits[3] & ScaleMask) > LargestScale << ScaleShift)
            Throw.Argument("Decimal constructor requires an array or span of four valid decimal bytes.");
        this = new decimal(bits[0], bits[1], bits[2], bits[3] < 0, (byte)(bits[3] >> ScaleShift));
    }

    public static int[] GetBits(decimal d) => new int[] { (int)d._low, (int)(d._low >> 32), (int)d._high, d._flags };

    public byte Scale => (byte)(_flags >> ScaleShift);

    private bool IsZero => (_low | _high) == 0;

    private static void Require(bool fits)
    {
        if (!fits)
            throw NumberParser.OverflowOf(TypeCode.Decimal);
    }

    // Arithmetic

    public static decimal operator +(decimal d) => d;
    public static decimal operator -(decimal d) => new decimal(d._flags ^ SignBit, d._high, d._low);
    public static decimal operator ++(decimal d) => d + One;
    public static decimal operator --(decimal d) => d - One;
    public static decimal operator -(decimal d1, decimal d2) => d1 + -d2;

    public static decimal operator +(decimal d1, decimal d2)
    {
        if (d1._flags == d2._flags && (d1._high | d2._high) == 0 && d1._low + d2._low >= d1._low)
            return new decimal(d1._flags, 0, d1._low + d2._low);
        return Sum(d1, d2);
    }

    private static decimal Sum(decimal d1, decimal d2)
    {
        Require(Native.DecimalAdd(ref d1, ref d2, ref d1));
        return d1;
    }

    public static decimal operator *(decimal d1, decimal d2)
    {
        Require(Native.DecimalMultiply(ref d1, ref d2, ref d1));
        return d1;
    }

    public static decimal operator /(decimal d1, decimal d2)
    {
        if (d2.IsZero)
            throw new DivideByZeroException();
        Require(Native.DecimalDivide(ref d1, ref d2, ref d1));
        return d1;
    }

    public static decimal operator %(decimal d1, decimal d2)
    {
        if (d2.IsZero)
            throw new DivideByZeroException();
        Native.DecimalRemainder(ref d1, ref d2, ref d1);
        return d1;
    }

    public static decimal Add(decimal d1, decimal d2) => d1 + d2;
    public static decimal Subtract(decimal d1, decimal d2) => d1 - d2;
    public static decimal Multiply(decimal d1, decimal d2) => d1 * d2;
    public static decimal Divide(decimal d1, decimal d2) => d1 / d2;
    public static decimal Remainder(decimal d1, decimal d2) => d1 % d2;
    public static decimal Negate(decimal d) => -d;
    public static decimal Abs(decimal value) => new decimal(value._flags & ~SignBit, value._high, value._low);
    public static int Sign(decimal d) => d.IsZero ? 0 : d._flags < 0 ? -1 : 1;
    public static decimal Max(decimal x, decimal y) => Math.Max(x, y);
    public static decimal Min(decimal x, decimal y) => Math.Min(x, y);
    public static decimal Clamp(decimal value, decimal min, decimal max) => Math.Clamp(value, min, max);
    public static decimal CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<decimal>.Checked(value);
    public static decimal CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<decimal>.Saturating(value);
    public static decimal CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<decimal>.Truncating(value);
    public static bool IsNegative(decimal value) => value._flags < 0;
    public static bool IsPositive(decimal value) => value._flags >= 0;
    public static bool IsInteger(decimal value) => value == Truncate(value);
    public static bool IsEvenInteger(decimal value) => IsInteger(value) && (Truncate(value)._low & 1) == 0;
    public static bool IsOddInteger(decimal value) => IsInteger(value) && (Truncate(value)._low & 1) != 0;

    // Rounding

    public static decimal Ceiling(decimal d) => Round(d, 0, MidpointRounding.ToPositiveInfinity);
    public static decimal Floor(decimal d) => Round(d, 0, MidpointRounding.ToNegativeInfinity);
    public static decimal Truncate(decimal d) => Round(d, 0, MidpointRounding.ToZero);
    public static decimal Round(decimal d) => Round(d, 0, MidpointRounding.ToEven);
    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode)
    {
        if ((uint)decimals > LargestScale)
            Throw.OutOfRange(nameof(decimals), "Decimal can only round to between 0 and 28 digits of precision.");
        if ((uint)mode > (uint)MidpointRounding.ToPositiveInfinity)
            Throw.Argument("The value '" + mode.ToString() +
                "' is not valid for this usage of the type MidpointRounding.", nameof(mode));
        Native.DecimalRound(ref d, decimals, (int)mode);
        return d;
    }

    // Comparison

    public static int Compare(decimal d1, decimal d2) => d2.IsZero ? Sign(d1)
        : d1._flags == d2._flags && d1._high == d2._high && d1._flags >= 0 ? d1._low.CompareTo(d2._low) : CompareScaled(d1, d2);

    private static int CompareScaled(decimal d1, decimal d2) => Native.DecimalCompare(ref d1, ref d2);

    public static bool Equals(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public bool Equals(decimal value) => Compare(this, value) == 0;
    public override bool Equals(object value) => value is decimal other && Equals(other);
    public int CompareTo(decimal value) => Compare(this, value);
    public int CompareTo(object value) =>
        value is decimal other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(Decimal));

    public static bool operator ==(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public static bool operator !=(decimal d1, decimal d2) => Compare(d1, d2) != 0;
    public static bool operator <(decimal d1, decimal d2) => Compare(d1, d2) < 0;
    public static bool operator <=(decimal d1, decimal d2) => Compare(d1, d2) <= 0;
    public static bool operator >(decimal d1, decimal d2) => Compare(d1, d2) > 0;
    public static bool operator >=(decimal d1, decimal d2) => Compare(d1, d2) >= 0;

    // Equal values hash alike, whatever their scale.
    public override int GetHashCode()
    {
        if (IsZero)
            return 0;
        decimal trimmed = this;
        Native.DecimalTrim(ref trimmed);
        return trimmed._flags ^ (int)trimmed._high ^ (int)(trimmed._low >> 32) ^ (int)trimmed._low;
    }

    // Conversions

    public TypeCode GetTypeCode() => TypeCode.Decimal;

    private static decimal FromReal(double value, int digits)
    {
        decimal result = default;
        Require(Native.DecimalFromReal(value, digits, ref result));
        return result;
    }

    // The bits of the whole part, which must fit an integer type.
    internal long ToInteger(TypeCode code)
    {
        decimal whole = Truncate(this);
        bool isNegative = whole._flags < 0 && !whole.IsZero;
        long bits = isNegative ? -(long)whole._low : (long)whole._low;
        bool fits = code == TypeCode.UInt64 ? !isNegative : (bits < 0) == isNegative && Primitives.Truncate(bits, code) == bits;
        if (whole._high != 0 || !fits)
            throw NumberParser.OverflowOf(code);
        return bits;
    }

    public static implicit operator decimal(sbyte value) => new decimal((int)value);
    public static implicit operator decimal(byte value) => new decimal((int)value);
    public static implicit operator decimal(short value) => new decimal((int)value);
    public static implicit operator decimal(ushort value) => new decimal((int)value);
    public static implicit operator decimal(int value) => new decimal(value);
    public static implicit operator decimal(uint value) => new decimal(value);
    public static implicit operator decimal(long value) => new decimal(value);
    public static implicit operator decimal(ulong value) => new decimal(value);
    public static implicit operator decimal(char value) => new decimal((int)value);
    public static explicit operator decimal(float value) => new decimal(value);
    public static explicit operator decimal(double value) => new decimal(value);

    public static explicit operator sbyte(decimal value) => (sbyte)value.ToInteger(TypeCode.SByte);
    public static explicit operator byte(decimal value) => (byte)value.ToInteger(TypeCode.Byte);
    public static explicit operator short(decimal value) => (short)value.ToInteger(TypeCode.Int16);
    public static explicit operator ushort(decimal value) => (ushort)value.ToInteger(TypeCode.UInt16);
    public static explicit operator int(decimal value) => (int)value.ToInteger(TypeCode.Int32);
    public static explicit operator uint(decimal value) => (uint)value.ToInteger(TypeCode.UInt32);
    public static explicit operator long(decimal value) => (long)value.ToInteger(TypeCode.Int64);
    public static explicit operator ulong(decimal value) => (ulong)value.ToInteger(TypeCode.UInt64);
    public static explicit operator char(decimal value) => (char)value.ToInteger(TypeCode.Char);
    public static explicit operator float(decimal value) => (float)Native.DecimalToReal(ref value);
    public static explicit operator double(decimal value) => Native.DecimalToReal(ref value);

    public static sbyte ToSByte(decimal value) => (sbyte)value;
    public static byte ToByte(decimal value) => (byte)value;
    public static short ToInt16(decimal value) => (short)value;
    public static ushort ToUInt16(decimal value) => (ushort)value;
    public static int ToInt32(decimal d) => (int)d;
    public static uint ToUInt32(decimal d) => (uint)d;
    public static long ToInt64(decimal d) => (long)d;
    public static ulong ToUInt64(decimal d) => (ulong)d;
    public static float ToSingle(decimal d) => (float)d;
    public static double ToDouble(decimal d) => (double)d;

    // Text

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) => NumberFormatter.Decimal(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static decimal Parse(string s) => Parse(s, NumberStyles.Number, null);
    public static decimal Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static decimal Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Number, provider);
    public static decimal Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Number, provider);
    public static decimal Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static decimal Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Number,
        IFormatProvider provider = null) =>
        NumberParser.Decimal(s, style, provider);

    public static bool TryParse(string s, out decimal result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out decimal result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out decimal result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out decimal result) =>
        TryParse(s, NumberStyles.Number, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out decimal result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out decimal result) =>
        NumberParser.TryDecimal(s, style, provider, out result);

    static decimal IMinMaxValue<decimal>.MinValue => MinValue;
    static decimal IMinMaxValue<decimal>.MaxValue => MaxValue;
    static decimal ISignedNumber<decimal>.NegativeOne => MinusOne;
    static decimal IFloatingPointConstants<decimal>.E => 2.7182818284590452353602874714m;
    static decimal IFloatingPointConstants<decimal>.Pi => 3.1415926535897932384626433833m;
    static decimal IFloatingPointConstants<decimal>.Tau => 6.2831853071795864769252867666m;
    static decimal IBuiltInNumber<decimal>.FromDecimal(decimal value, Narrowing mode) => value;
    static decimal IBuiltInNumber<decimal>.FromInteger(long value, bool isUnsigned, Narrowing mode) =>
        isUnsigned ? (ulong)value : (decimal)value;

    static decimal IBuiltInNumber<decimal>.FromReal(double value, Narrowing mode) => Saturated(value, mode) ?? (decimal)value;
    static decimal IBuiltInNumber<decimal>.FromSingle(float value, Narrowing mode) => Saturated(value, mode) ?? (decimal)value;

    private static decimal? Saturated(double value, Narrowing mode) =>
        mode == Narrowing.Checked || Math.Abs(value) < (double)MaxValue ? null : value > 0 ? MaxValue : value < 0 ? MinValue : 0;
}

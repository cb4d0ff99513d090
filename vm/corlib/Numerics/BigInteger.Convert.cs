// Integers of any size, to and from other numbers, bytes and text.
using System.Globalization;
using System.Text;
using Hoist;

namespace System.Numerics;

public readonly partial struct BigInteger
{
    private const uint Billion = 1_000_000_000;

    public BigInteger(int value) => _sign = value;
    public BigInteger(uint value) : this((long)value) { }
    public BigInteger(long value) =>
        this = value == (int)value ? (int)value : OfMagnitude((ulong)(value < 0 ? -value : value), value < 0);
    public BigInteger(ulong value) => this = OfMagnitude(value, false);
    public BigInteger(float value) : this((double)value) { }

    public BigInteger(double value)
    {
        if (!double.IsFinite(value))
            Throw.Overflow(double.IsNaN(value) ? "The value is not a number." : "BigInteger cannot represent infinity.");
        int exponent = Math.Abs(value) < 1e18 ? 0 : Math.ILogB(value) - 52;
        this = new BigInteger((long)Math.ScaleB(value, -exponent)) << exponent;
    }

    public BigInteger(decimal value)
    {
        int[] bits = decimal.GetBits(decimal.Truncate(value));
        this = new BigInteger(new[] { (uint)bits[0], (uint)bits[1], (uint)bits[2] }, value < 0);
    }

    public BigInteger(byte[] value) : this(new ReadOnlySpan<byte>(value ?? throw new ArgumentNullException(nameof(value)))) { }

    public BigInteger(ReadOnlySpan<byte> value, bool isUnsigned = false, bool isBigEndian = false)
    {
        bool isNegative = !isUnsigned && value.Length > 0 && value[isBigEndian ? 0 : ^1] >= 0x80;
        var words = new uint[value.Length / 4 + 1];
        for (int i = 0; i < 4 * words.Length; i++)
            words[i / 4] |= (i < value.Length ? value[isBigEndian ? ^(i + 1) : i] : isNegative ? 0xFFu : 0) << 8 * (i % 4);
        this = FromComplement(words);
    }

    private static BigInteger OfMagnitude(ulong value, bool isNegative) =>
        new(new[] { (uint)value, (uint)(value >> 32) }, isNegative);

    public static implicit operator BigInteger(sbyte value) => new((int)value);
    public static implicit operator BigInteger(byte value) => new((int)value);
    public static implicit operator BigInteger(short value) => new((int)value);
    public static implicit operator BigInteger(ushort value) => new((int)value);
    public static implicit operator BigInteger(char value) => new((int)value);
    public static implicit operator BigInteger(int value) => new(value);
    public static implicit operator BigInteger(uint value) => new(value);
    public static implicit operator BigInteger(long value) => new(value);
    public static implicit operator BigInteger(ulong value) => new(value);
    public static explicit operator BigInteger(float value) => new(value);
    public static explicit operator BigInteger(double value) => new(value);
    public static explicit operator BigInteger(decimal value) => new(value);

    public static explicit operator sbyte(BigInteger value) => checked((sbyte)(int)value);
    public static explicit operator byte(BigInteger value) => checked((byte)(int)value);
    public static explicit operator short(BigInteger value) => checked((short)(int)value);
    public static explicit operator ushort(BigInteger value) => checked((ushort)(int)value);
    public static explicit operator char(BigInteger value) => checked((char)(int)value);
    public static explicit operator int(BigInteger value) =>
        value._words == null ? value._sign : throw NumberParser.OverflowOf(TypeCode.Int32);
    public static explicit operator uint(BigInteger value) =>
        (uint)value.LowBits(value._sign >= 0 && value.Words.Length <= 1, TypeCode.UInt32);
    public static explicit operator float(BigInteger value) => (float)(double)value;

    public static explicit operator long(BigInteger value) =>
        value._words == null ? value._sign : (long)value.LowBits(value.GetBitLength() < 64, TypeCode.Int64);

    public static explicit operator ulong(BigInteger value) =>
        value.LowBits(value._sign >= 0 && value.GetBitLength() <= 64, TypeCode.UInt64);

    // Further bits are dropped, not rounded.
    public static explicit operator double(BigInteger value)
    {
        int dropped = (int)Math.Max(Abs(value).GetBitLength() - 53, 0);
        return value.Sign * Math.ScaleB((long)(Abs(value) >> dropped), dropped);
    }

    public static explicit operator decimal(BigInteger value)
    {
        if (value.Words.Length > 3)
            throw NumberParser.OverflowOf(TypeCode.Decimal);
        uint[] words = Abs(value).Complement(3);
        return new decimal((int)words[0], (int)words[1], (int)words[2], value._sign < 0, 0);
    }

    private ulong LowBits(bool fits, TypeCode code)
    {
        if (!fits)
            throw NumberParser.OverflowOf(code);
        uint[] words = Complement(2);
        return (ulong)words[1] << 32 | words[0];
    }

    public int GetByteCount(bool isUnsigned = false)
    {
        if (isUnsigned && _sign < 0)
            Throw.Overflow("Negative values do not have an unsigned representation.");
        return (int)Math.Max((GetBitLength() + (isUnsigned ? 7 : 8)) / 8, 1);
    }

    public byte[] ToByteArray() => ToByteArray(false, false);

    public byte[] ToByteArray(bool isUnsigned = false, bool isBigEndian = false)
    {
        var bytes = new byte[GetByteCount(isUnsigned)];
        uint[] words = Complement(bytes.Length / 4 + 1);
        for (int i = 0; i < bytes.Length; i++)
            bytes[isBigEndian ? bytes.Length - 1 - i : i] = (byte)(words[i / 4] >> 8 * (i % 4));
        return bytes;
    }

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public string ToString(string format, IFormatProvider provider)
    {
        char letter = NumberFormatter.LetterOf(format, out int precision);
        if (letter is 'X' or 'x' or 'B' or 'b')
            return BitsToString(letter is 'X' or 'x' ? 4 : 1, precision, letter == 'X' ? 'A' : 'a');
        Digits digits = DecimalDigits();
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        StringBuilder text = StringBuilder.Rent();
        if (letter is not ('D' or 'd' or 'G' or 'g' or 'R' or 'r'))
            return NumberFormatter.Append(text, ref digits, letter, precision, format, info).Finish();
        text.Append(_sign < 0 ? info.NegativeSign : null);
        for (int i = digits.Count - Math.Max(Math.Max(precision, digits.Count), 1); i < digits.Count; i++)
            text.Append(digits[i]);
        return text.Finish();
    }

    private Digits DecimalDigits()
    {
        uint[] words = [.. Words];
        var text = new byte[words.Length * 10 + 10];
        int start = text.Length;
        for (int length = words.Length; length > 0; length -= words[length - 1] == 0 ? 1 : 0)
        {
            uint group = Magnitudes.DivideBy(words, length, Billion);
            for (int i = 0; i < 9; i++, group /= 10)
                text[--start] = (byte)('0' + group % 10);
        }
        Span<byte> significant = text.AsSpan(start);
        while (significant is [(byte)'0', ..])
            significant = significant[1..];
        return new Digits(significant) { Count = significant.Length, Point = significant.Length, IsNegative = _sign < 0 };
    }

    // The first digit shows the sign.
    private string BitsToString(int digitWidth, int leastCount, char ten)
    {
        var text = new char[Math.Max(IsZero ? 1 : (int)(GetBitLength() / digitWidth) + 1, leastCount)];
        uint[] words = Complement((int)((long)text.Length * digitWidth / 32) + 1);
        for (long i = 0; i < text.Length; i++)
        {
            uint digit = words[i * digitWidth / 32] >> (int)(i * digitWidth % 32) & (1u << digitWidth) - 1;
            text[text.Length - 1 - i] = (char)(digit < 10 ? '0' + digit : ten + digit - 10);
        }
        return new string(text);
    }

    public static BigInteger Parse(string value) => Parse(value, NumberStyles.Integer, null);
    public static BigInteger Parse(string value, NumberStyles style) => Parse(value, style, null);
    public static BigInteger Parse(string value, IFormatProvider provider) => Parse(value, NumberStyles.Integer, provider);
    public static BigInteger Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static BigInteger Parse(string value, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(value, nameof(value)), style, provider);

    public static BigInteger Parse(ReadOnlySpan<char> value, NumberStyles style = NumberStyles.Integer,
        IFormatProvider provider = null) =>
        TryParse(value, style, provider, out BigInteger result)
            ? result : throw new FormatException("The value could not be parsed.");

    public static bool TryParse(string value, out BigInteger result) => TryParse(value.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> value, out BigInteger result) => TryParse(value, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out BigInteger result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out BigInteger result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(string value, NumberStyles style, IFormatProvider provider, out BigInteger result) =>
        TryParse(value.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> value, NumberStyles style, IFormatProvider provider, out BigInteger result)
    {
        result = Zero;
        if ((style & (NumberStyles.AllowHexSpecifier | NumberStyles.AllowBinarySpecifier)) != 0)
            return TryParseBits(value.Trim(), (style & NumberStyles.AllowHexSpecifier) != 0 ? 4 : 1, ref result);
        var digits = new Digits(new byte[value.Length + 1]);
        if (!NumberParser.Scan(value, style, provider, ref digits))
            return false;
        for (int i = Math.Max(digits.Point, 0); i < digits.Count; i++)
            if (digits[i] != '0')
                return false;
        var words = new uint[digits.Count == 0 ? 0 : digits.Point / 9 + 1];
        for (int length = 0, next = 0; length < words.Length; length++)
        {
            uint group = 0;
            for (; next < digits.Point % 9 + 9 * length; next++)
                group = group * 10 + digits[next] - '0';
            words[length] = Magnitudes.MultiplyAdd(words, length, Billion, group);
        }
        result = new(words, digits.IsNegative);
        return true;
    }

    private static bool TryParseBits(ReadOnlySpan<char> text, int digitWidth, ref BigInteger result)
    {
        var words = new uint[text.Length * digitWidth / 32 + 1];
        int digit = -1;
        for (int i = 0; i < text.Length; i++)
        {
            digit = "0123456789abcdef".IndexOf(char.ToLowerInvariant(text[^(i + 1)]));
            if ((uint)digit >> digitWidth != 0)
                return false;
            words[i * digitWidth / 32] |= (uint)digit << i * digitWidth % 32;
        }
        if (digit >> digitWidth - 1 == 1)
            words[^1] |= uint.MaxValue << text.Length * digitWidth % 32;
        result = FromComplement(words);
        return digit >= 0;
    }

    static BigInteger IAdditiveIdentity<BigInteger, BigInteger>.AdditiveIdentity => Zero;
    static BigInteger IMultiplicativeIdentity<BigInteger, BigInteger>.MultiplicativeIdentity => One;
    static BigInteger ISignedNumber<BigInteger>.NegativeOne => MinusOne;
    static bool INumberBase<BigInteger>.IsZero(BigInteger value) => value.IsZero;
    static bool INumberBase<BigInteger>.IsInteger(BigInteger value) => true;
    static bool INumberBase<BigInteger>.IsFinite(BigInteger value) => true;
    static bool INumberBase<BigInteger>.IsInfinity(BigInteger value) => false;
    static bool INumberBase<BigInteger>.IsNaN(BigInteger value) => false;

    public static bool IsNegative(BigInteger value) => value._sign < 0;
    public static bool IsPositive(BigInteger value) => value._sign >= 0;
    public static bool IsEvenInteger(BigInteger value) => value.IsEven;
    public static bool IsOddInteger(BigInteger value) => !value.IsEven;

    static bool INumberBase<BigInteger>.TryConvertFromChecked<TOther>(TOther value, out BigInteger result) =>
        TryConvertFrom(value, out result);
    static bool INumberBase<BigInteger>.TryConvertFromSaturating<TOther>(TOther value, out BigInteger result) =>
        TryConvertFrom(value, out result);
    static bool INumberBase<BigInteger>.TryConvertFromTruncating<TOther>(TOther value, out BigInteger result) =>
        TryConvertFrom(value, out result);
    static bool INumberBase<BigInteger>.TryConvertToChecked<TOther>(BigInteger value, out TOther result) =>
        TryConvertTo(value, Narrowing.Checked, out result);
    static bool INumberBase<BigInteger>.TryConvertToSaturating<TOther>(BigInteger value, out TOther result) =>
        TryConvertTo(value, Narrowing.Saturating, out result);
    static bool INumberBase<BigInteger>.TryConvertToTruncating<TOther>(BigInteger value, out TOther result) =>
        TryConvertTo(value, Narrowing.Truncating, out result);

    private static T Create<T, TOther>(TOther value) where T : INumberBase<T> where TOther : INumberBase<TOther> =>
        T.CreateChecked(value);

    private static bool TryConvertFrom<TOther>(TOther value, out BigInteger result) where TOther : INumberBase<TOther>
    {
        // A decimal holds every built-in integer exactly.
        bool isBuiltIn = value is IBuiltInConvertible;
        result = !isBuiltIn ? Zero
            : value is double or float ? new(Create<double, TOther>(value)) : new(Create<decimal, TOther>(value));
        return isBuiltIn;
    }

    private static bool TryConvertTo<TOther>(BigInteger value, Narrowing mode, out TOther result)
        where TOther : INumberBase<TOther>
    {
        if (mode == Narrowing.Truncating && default(TOther) is not (double or float or decimal))
            value &= ulong.MaxValue;
        if (value.Words.Length > 3 || default(TOther) is double or float)
            result = mode == Narrowing.Checked ? TOther.CreateChecked((double)value) : TOther.CreateSaturating((double)value);
        else if (mode == Narrowing.Truncating && default(TOther) is not decimal)
            result = TOther.CreateTruncating((ulong)value);
        else
            result = mode == Narrowing.Checked ? TOther.CreateChecked((decimal)value) : TOther.CreateSaturating((decimal)value);
        return true;
    }
}

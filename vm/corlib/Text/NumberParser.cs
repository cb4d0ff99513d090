// Reads numbers from text, as far as NumberStyles allow.
using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Hoist;

internal enum ParseStatus { Parsed, Malformed, Overflowed }

internal static class NumberParser
{
    internal const NumberStyles RealStyle = NumberStyles.Float | NumberStyles.AllowThousands;

    private const NumberStyles OtherBases = NumberStyles.AllowHexSpecifier | NumberStyles.AllowBinarySpecifier;
    // Far beyond every type's range, and far from overflowing an int.
    private const int LargestExponent = 100_000_000;

    internal static OverflowException OverflowOf(TypeCode code) =>
        new OverflowException("Value was either too large or too small for " + code switch
    {
        TypeCode.Char => "a character.",
        TypeCode.SByte => "a signed byte.",
        TypeCode.Byte => "an unsigned byte.",
        TypeCode.Int16 => "an Int16.",
        TypeCode.UInt16 => "a UInt16.",
        TypeCode.Int32 => "an Int32.",
        TypeCode.UInt32 => "a UInt32.",
        TypeCode.Int64 => "an Int64.",
        TypeCode.UInt64 => "a UInt64.",
        _ => "a Decimal.",
    });

    private static void Check(ParseStatus status, ReadOnlySpan<char> text, TypeCode code)
    {
        if (status == ParseStatus.Overflowed)
            throw OverflowOf(code);
        if (status == ParseStatus.Malformed)
            Throw.Format("The input string '" + text.ToString() + "' was not in a correct format.");
    }

    private static void CheckStyle(NumberStyles style, bool isInteger)
    {
        NumberStyles radix = style & OtherBases,
            others = style & ~(NumberStyles.AllowLeadingWhite | NumberStyles.AllowTrailingWhite);
        if ((style & ~(NumberStyles.Any | OtherBases)) != 0)
            Throw.Argument("An undefined NumberStyles value is being used.", nameof(style));
        if (radix != 0 && !isInteger)
            Throw.Argument("The number styles AllowHexSpecifier and AllowBinarySpecifier are not supported on floating point data types.", nameof(style));
        if (radix != 0 && (others != radix || radix == OtherBases))
            Throw.Argument("With the AllowHexSpecifier or AllowBinarySpecifier bit set in the enum bit field, the only other valid bits " +
                "that can be combined into the enum value must be AllowLeadingWhite and AllowTrailingWhite.", nameof(style));
    }

    private ref struct Scanner(ReadOnlySpan<char> text, NumberStyles style, NumberFormatInfo info)
    {
        private readonly ReadOnlySpan<char> _text = text;
        private int _at;
        private bool _hasSign, _hasCurrency, _isNegative, _isInParentheses;

        private readonly bool Allows(NumberStyles flag) => (style & flag) != 0;
        private readonly char Current => _at < _text.Length ? _text[_at] : '\0';
        private readonly bool IsAtSpace => Current is ' ' or (>= '\t' and <= '\r');

        private bool Take(string word)
        {
            if (word.Length == 0 || Current != word[0] || !Chars.StartsWith(_text.Slice(_at), word, false))
                return false;
            _at += word.Length;
            return true;
        }

        private bool TakeSign(NumberStyles flag) =>
            Allows(flag) && !_hasSign && (_hasSign = Take(info.PositiveSign) || (_isNegative = Take(info.NegativeSign)));

        private bool TakeCurrency() =>
            Allows(NumberStyles.AllowCurrencySymbol) && !_hasCurrency && (_hasCurrency = Take(info.CurrencySymbol));

        internal void ReadPrefix()
        {
            while (!char.IsAsciiDigit(Current))
            {
                if (IsAtSpace && Allows(NumberStyles.AllowLeadingWhite) && (!_hasSign || _hasCurrency))
                    _at++;
                else if (Allows(NumberStyles.AllowParentheses) && !_hasSign && Take("("))
                    _hasSign = _isNegative = _isInParentheses = true;
                else if (!TakeSign(NumberStyles.AllowLeadingSign) && !TakeCurrency())
                    return;
            }
        }

        // Whether the text ends well. It may be padded with zero characters.
        internal bool ReadSuffix()
        {
            while (_at < _text.Length)
            {
                if (IsAtSpace && Allows(NumberStyles.AllowTrailingWhite))
                    _at++;
                else if (_isInParentheses && Take(")"))
                    _isInParentheses = false;
                else if (!TakeSign(NumberStyles.AllowTrailingSign) && !TakeCurrency())
                    break;
            }
            while (_at < _text.Length && Current == '\0')
                _at++;
            return _at == _text.Length && !_isInParentheses;
        }

        private int ReadExponent()
        {
            int start = _at, exponent = 0;
            if (!Allows(NumberStyles.AllowExponent) || !(Take("e") || Take("E")))
                return 0;
            bool isNegative = !Take(info.PositiveSign) && Take(info.NegativeSign);
            if (!char.IsAsciiDigit(Current))
                _at = start;
            for (; char.IsAsciiDigit(Current); _at++)
                exponent = Math.Min(exponent * 10 + (Current - '0'), LargestExponent);
            return isNegative ? -exponent : exponent;
        }

        // Of the digits that do not fit, it only matters whether any is not zero. The last place records that.
        internal bool Read(scoped ref Digits digits)
        {
            bool hasDigit = false, hasPoint = false;
            ReadPrefix();
            while (true)
            {
                if (char.IsAsciiDigit(Current))
                {
                    byte digit = (byte)_text[_at++];
                    hasDigit = true;
                    if (digits.Count == 0 && digit == '0')
                        digits.Point--;
                    else if (digits.Count < digits.Text.Length)
                        digits.Text[digits.Count++] = digit;
                    else if (digit != '0')
                        digits.Text[digits.Count - 1] = digit;
                    digits.Point += hasPoint ? 0 : 1;
                }
                else if (!hasPoint && Allows(NumberStyles.AllowDecimalPoint) && Take(info.NumberDecimalSeparator))
                    hasPoint = true;
                else if (hasPoint || !hasDigit || !Allows(NumberStyles.AllowThousands) || !Take(info.NumberGroupSeparator))
                    break;
            }
            digits.Point += ReadExponent();
            bool isWhole = hasDigit && ReadSuffix();
            digits.IsNegative = _isNegative;
            return isWhole;
        }

        internal ParseStatus ReadBits(int width, out long value)
        {
            int bitsPerDigit = Allows(NumberStyles.AllowHexSpecifier) ? 4 : 1;
            bool overflows = false;
            value = 0;
            ReadPrefix();
            int start = _at;
            for (; (uint)Chars.HexValue(Current) < 1u << bitsPerDigit; _at++)
            {
                overflows |= (ulong)value >> (width - bitsPerDigit) != 0;
                value = value << bitsPerDigit | (uint)Chars.HexValue(Current);
            }
            return _at == start || !ReadSuffix()
                ? ParseStatus.Malformed : overflows ? ParseStatus.Overflowed : ParseStatus.Parsed;
        }
    }

    internal static bool Scan(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, scoped ref Digits digits) =>
        new Scanner(text, style, NumberFormatInfo.GetInstance(provider)).Read(ref digits);

    // Integers

    // The usual case: nothing but digits, too few to overflow.
    private static bool TryPlainDigits(ReadOnlySpan<char> text, out ulong magnitude)
    {
        magnitude = 0;
        foreach (char c in text)
        {
            if (!char.IsAsciiDigit(c))
                return false;
            magnitude = magnitude * 10 + (uint)(c - '0');
        }
        return text.Length is > 0 and < 20;
    }

    private static ParseStatus ReadMagnitude(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider,
        out ulong magnitude, out bool isNegative)
    {
        var digits = new Digits(stackalloc byte[Digits.IntegerCapacity]);
        bool isWellFormed = Scan(text, style, provider, ref digits);
        magnitude = 0;
        isNegative = digits.IsNegative;
        if (!isWellFormed)
            return ParseStatus.Malformed;
        digits.Round(digits.Count);
        if (digits.Count > digits.Point)
            return ParseStatus.Overflowed;
        for (int i = 0; i < digits.Point; i++)
        {
            uint digit = (uint)(digits[i] - '0');
            if (magnitude > (ulong.MaxValue - digit) / 10)
                return ParseStatus.Overflowed;
            magnitude = magnitude * 10 + digit;
        }
        return ParseStatus.Parsed;
    }

    // A UInt64 leaves as its bits.
    internal static ParseStatus ParseInteger(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode code,
        out long value)
    {
        CheckStyle(style, true);
        ParseStatus status = ParseStatus.Parsed;
        if ((style & OtherBases) != 0)
        {
            status = new Scanner(text, style, null).ReadBits(8 * Primitives.SizeOf(code), out value);
            value = status == ParseStatus.Parsed ? Primitives.Truncate(value, code) : 0;
            return status;
        }
        bool isNegative = text.Length > 0 && text[0] == '-' && (style & NumberStyles.AllowLeadingSign) != 0 &&
            NumberFormatInfo.GetInstance(provider).NegativeSign == "-";
        if (!TryPlainDigits(isNegative ? text.Slice(1) : text, out ulong magnitude))
            status = ReadMagnitude(text, style, provider, out magnitude, out isNegative);
        value = isNegative ? -(long)magnitude : (long)magnitude;
        bool keepsSign = Primitives.IsSigned(code) ? value == 0 || value < 0 == isNegative : value == 0 || !isNegative;
        if (status == ParseStatus.Parsed && (!keepsSign || Primitives.Truncate(value, code) != value))
            status = ParseStatus.Overflowed;
        if (status != ParseStatus.Parsed)
            value = 0;
        return status;
    }

    internal static long Integer(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode code)
    {
        Check(ParseInteger(text, style, provider, code, out long value), text, code);
        return value;
    }

    internal static bool TryInteger<T>(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode code,
        out T result)
    {
        ParseStatus status = ParseInteger(text, style, provider, code, out long value);
        result = Unsafe.As<long, T>(ref value);
        return status == ParseStatus.Parsed;
    }

    // Floating point

    private static bool IsSymbol(ReadOnlySpan<char> text, string sign, string symbol) =>
        Chars.Equal(Chars.StartsWith(text, sign, true) ? text.Slice(sign.Length) : text, symbol, true);

    private static bool ParseReal(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, bool isSingle,
        out double value)
    {
        CheckStyle(style, false);
        var digits = new Digits(stackalloc byte[Digits.RealCapacity]);
        if (Scan(text, style, provider, ref digits))
        {
            value = digits.Count == 0 ? 0 : Native.DigitsToDouble(ref digits.Text[0], digits.Count, digits.Point, isSingle);
            if (digits.IsNegative)
                value = -value;
            return true;
        }
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        text = text.Trim();
        value = IsSymbol(text, info.PositiveSign, info.PositiveInfinitySymbol) ? double.PositiveInfinity
            : Chars.Equal(text, info.NegativeInfinitySymbol, true) ? double.NegativeInfinity
            : IsSymbol(text, info.PositiveSign, info.NaNSymbol) || IsSymbol(text, info.NegativeSign, info.NaNSymbol) ? double.NaN
            : 0;
        return value != 0;
    }

    internal static double Real(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode code)
    {
        Check(ParseReal(text, style, provider, code == TypeCode.Single, out double value)
            ? ParseStatus.Parsed : ParseStatus.Malformed, text, code);
        return value;
    }

    internal static bool TryReal(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, out double result) =>
        ParseReal(text, style, provider, false, out result);

    internal static bool TryReal(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, out float result)
    {
        bool isParsed = ParseReal(text, style, provider, true, out double value);
        result = (float)value;
        return isParsed;
    }

    // Decimals

    private static ParseStatus ParseDecimal(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider,
        out decimal value)
    {
        CheckStyle(style, false);
        var digits = new Digits(stackalloc byte[Digits.IntegerCapacity]);
        decimal magnitude = value = default;
        if (!Scan(text, style, provider, ref digits))
            return ParseStatus.Malformed;
        if (!Native.DigitsToDecimal(ref digits.Text[0], digits.Count, digits.Point, ref magnitude))
            return ParseStatus.Overflowed;
        value = digits.IsNegative ? -magnitude : magnitude;
        return ParseStatus.Parsed;
    }

    internal static decimal Decimal(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider)
    {
        Check(ParseDecimal(text, style, provider, out decimal value), text, TypeCode.Decimal);
        return value;
    }

    internal static bool TryDecimal(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, out decimal result) =>
        ParseDecimal(text, style, provider, out result) == ParseStatus.Parsed;
}

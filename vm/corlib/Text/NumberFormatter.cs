// Writes numbers in the standard formats, a letter and perhaps a precision.
using System;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;

namespace Hoist;

internal static class NumberFormatter
{
    private const char Custom = '\0';
    private const int NoPrecision = -1, LargestPrecision = 999_999_999, SmallCount = 300;

    private static string[] s_small;

    internal static int DigitCount(ulong value)
    {
        int count = 1;
        for (ulong limit = 10; count < 20 && value >= limit; limit *= 10)
            count++;
        return count;
    }

    // Fills `count` characters, with leading zeros if need be.
    internal static void WriteDigits(ref char first, int count, ulong value)
    {
        while (count > 0)
        {
            ulong rest = value / 10;
            Unsafe.Add(ref first, --count) = (char)('0' + (value - rest * 10));
            value = rest;
        }
    }

    internal static string Signed(long value) => Unsigned(value < 0 ? (ulong)-value : (ulong)value, value < 0);

    // As on .NET, the string of a small number is made only once.
    internal static string Unsigned(ulong value, bool isNegative)
    {
        bool isSmall = !isNegative && value < SmallCount;
        string text = isSmall ? (s_small ??= new string[SmallCount])[value] : null;
        if (text is not null)
            return text;
        text = Native.IntegerText(value, isNegative);
        if (text is null)
            Throw.OutOfMemory();
        if (isSmall)
            s_small[value] = text;
        return text;
    }

    // In a base that is a power of two. `ten` is 'a' or 'A'.
    internal static void AppendBits(StringBuilder text, ulong value, int bitsPerDigit, int minimumCount, char ten)
    {
        int count = 1;
        while (count * bitsPerDigit < 64 && value >> count * bitsPerDigit != 0)
            count++;
        text.Append('0', Math.Max(minimumCount - count, 0));
        while (count > 0)
        {
            int digit = (int)(value >> --count * bitsPerDigit) & ((1 << bitsPerDigit) - 1);
            text.Append((char)(digit < 10 ? '0' + digit : ten + digit - 10));
        }
    }

    internal static char LetterOf(string format, out int precision)
    {
        precision = NoPrecision;
        if (string.IsNullOrEmpty(format))
            return 'G';
        if (!char.IsAsciiLetter(format[0]))
            return Custom;
        long number = 0;
        for (int i = 1; i < format.Length; i++)
        {
            if (!char.IsAsciiDigit(format[i]))
                return Custom;
            number = number * 10 + (format[i] - '0');
            if (number > LargestPrecision)
                throw BadFormat();
            precision = (int)number;
        }
        return format[0];
    }

    private static FormatException BadFormat() => new FormatException("Format specifier was invalid.");

    private static char Upper(char letter) => (char)(letter & ~0x20);

    // A UInt64 comes as its bits.
    internal static string Integer(long value, TypeCode code, string format, IFormatProvider provider)
    {
        bool isNegative = value < 0 && code != TypeCode.UInt64;
        ulong magnitude = isNegative ? (ulong)-value : (ulong)value;
        char letter = LetterOf(format, out int precision);
        bool isPlain = Upper(letter) == 'D' || (Upper(letter) == 'G' && precision < 1);
        if (isPlain && precision <= 1 && (provider == null || !isNegative))
            return Unsigned(magnitude, isNegative);

        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        StringBuilder text = StringBuilder.Rent();
        if (isPlain)
        {
            text.Append(isNegative ? info.NegativeSign : null).AppendDigits(magnitude, precision);
        }
        else if (Upper(letter) is 'X' or 'B')
        {
            ulong bits = (ulong)value & (ulong.MaxValue >> (64 - 8 * Primitives.SizeOf(code)));
            AppendBits(text, bits, Upper(letter) == 'X' ? 4 : 1, precision, letter == 'X' ? 'A' : 'a');
        }
        else
        {
            var digits = new Digits(stackalloc byte[Digits.IntegerCapacity]) { IsNegative = isNegative };
            digits.Point = digits.Count = magnitude == 0 ? 0 : DigitCount(magnitude);
            for (int i = digits.Count - 1; i >= 0; i--, magnitude /= 10)
                digits.Text[i] = (byte)('0' + magnitude % 10);
            Append(text, ref digits, letter, precision, format, info);
        }
        return text.Finish();
    }

    internal static string Decimal(decimal value, string format, IFormatProvider provider)
    {
        char letter = LetterOf(format, out int precision);
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        var digits = new Digits(stackalloc byte[Digits.IntegerCapacity]);
        if (value != 0)
        {
            digits.Count = Native.DecimalDigits(ref value, ref digits.Text[0]);
            digits.Point = digits.Count - value.Scale;
            digits.IsNegative = decimal.IsNegative(value);
        }
        if (Upper(letter) is 'G' or 'R' && precision == NoPrecision)
        {
            letter = 'F';
            precision = value.Scale;
        }
        return Append(StringBuilder.Rent(), ref digits, letter, precision, format, info).Finish();
    }

    internal static string Real(double value, TypeCode code, string format, IFormatProvider provider) =>
        AppendReal(StringBuilder.Rent(), value, code, format, provider).Finish();

    // The digits are rounded once, from the exact value, to what the format will show.
    internal static StringBuilder AppendReal(StringBuilder text, double value, TypeCode code, string format,
        IFormatProvider provider)
    {
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        if (!double.IsFinite(value))
            return text.Append(double.IsNaN(value)
                ? info.NaNSymbol : value > 0 ? info.PositiveInfinitySymbol : info.NegativeInfinitySymbol);
        char letter = LetterOf(format, out int precision);
        bool isSingle = code == TypeCode.Single;
        var digits = new Digits(stackalloc byte[Digits.RealCapacity]) { IsNegative = double.IsNegative(value), IsReal = true };
        value = Math.Abs(value);
        if (Upper(letter) == 'R' || (Upper(letter) == 'G' && precision < 1))
        {
            if (value != 0)
                digits.SetPoint(Native.ShortestDigits(value, isSingle, ref digits.Text[0]));
            return AppendGeneral(text, ref digits, isSingle ? 9 : 17, letter, info);
        }
        int count = Upper(letter) switch
        {
            Custom => isSingle ? 7 : 15,
            'G' => precision,
            'E' => PlacesOf(letter, precision, info) + 1,
            'P' => PlacesOf(letter, precision, info) + 2,
            _ => PlacesOf(letter, precision, info),
        };
        if (value != 0)
            digits.SetPoint(Native.RoundedDigits(value, count, Upper(letter) is not (Custom or 'G' or 'E'), ref digits.Text[0]));
        return Append(text, ref digits, letter, precision, format, info);
    }

    private static int PlacesOf(char letter, int precision, NumberFormatInfo info) =>
        precision != NoPrecision ? precision : Upper(letter) switch
    {
        'E' => 6,
        'C' => info.CurrencyDecimalDigits,
        'P' => info.PercentDecimalDigits,
        _ => info.NumberDecimalDigits,
    };

    internal static StringBuilder Append(StringBuilder text, ref Digits digits, char letter, int precision, string format,
        NumberFormatInfo info)
    {
        int places = PlacesOf(letter, precision, info);
        switch (Upper(letter))
        {
            case Custom:
                NumberPicture.Append(text, ref digits, format, info);
                return text;
            case 'G' or 'R':
                return AppendGeneral(text, ref digits, precision < 1 ? digits.Count : precision, letter, info);
            case 'E':
                digits.Round(places + 1);
                AppendScientific(text, ref digits, places, info);
                return AppendExponent(text, letter, digits.Count == 0 ? 0 : digits.Point - 1, 3, true, info);
            case 'F' or 'N':
                digits.Round(digits.Point + places);
                AppendSign(text, ref digits, info);
                return AppendFixed(text, ref digits, places, info.NumberDecimalSeparator,
                    Upper(letter) == 'N' ? info.NumberGroupSeparator : null, info.GroupSizes);
            case 'P':
                digits.Shift(2);
                digits.Round(digits.Point + places);
                AppendSign(text, ref digits, info);
                return AppendFixed(text, ref digits, places, info.PercentDecimalSeparator, info.PercentGroupSeparator, null)
                    .Append(' ').Append(info.PercentSymbol);
            case 'C':
                digits.Round(digits.Point + places);
                text.Append(digits.IsNegative ? "(" : null).Append(info.CurrencySymbol);
                return AppendFixed(text, ref digits, places, info.CurrencyDecimalSeparator, info.CurrencyGroupSeparator, null)
                    .Append(digits.IsNegative ? ")" : null);
            default:
                throw BadFormat();
        }
    }

    private static void AppendSign(StringBuilder text, ref Digits digits, NumberFormatInfo info)
    {
        if (digits.IsNegative)
            text.Append(info.NegativeSign);
    }

    // Whether a separator comes before the last `count` digits. The last size repeats; null stands for threes.
    internal static bool EndsGroup(int count, int[] sizes)
    {
        if (sizes == null)
            return count > 0 && count % 3 == 0;
        for (int i = 0; i < sizes.Length && sizes[i] > 0 && count > 0; i++)
        {
            if (i == sizes.Length - 1 ? count % sizes[i] == 0 : count == sizes[i])
                return true;
            count -= sizes[i];
        }
        return false;
    }

    private static StringBuilder AppendFixed(StringBuilder text, ref Digits digits, int places, string point, string separator,
        int[] groupSizes)
    {
        if (digits.Point <= 0)
            text.Append('0');
        for (int i = 0; i < digits.Point; i++)
        {
            text.Append(digits[i]);
            if (separator != null && EndsGroup(digits.Point - 1 - i, groupSizes))
                text.Append(separator);
        }
        return AppendFraction(text, ref digits, digits.Point, places, point);
    }

    private static StringBuilder AppendFraction(StringBuilder text, ref Digits digits, int first, int places, string point)
    {
        if (places > 0)
            text.Append(point);
        for (int i = 0; i < places; i++)
            text.Append(digits[first + i]);
        return text;
    }

    private static void AppendScientific(StringBuilder text, ref Digits digits, int places, NumberFormatInfo info)
    {
        AppendSign(text, ref digits, info);
        AppendFraction(text.Append(digits[0]), ref digits, 1, places, info.NumberDecimalSeparator);
    }

    internal static StringBuilder AppendExponent(StringBuilder text, char letter, int exponent, int minimumCount, bool showsPlus,
        NumberFormatInfo info) =>
        text.Append(letter).Append(exponent < 0 ? info.NegativeSign : showsPlus ? info.PositiveSign : null)
            .AppendDigits((ulong)Math.Abs(exponent), minimumCount);

    private static StringBuilder AppendGeneral(StringBuilder text, ref Digits digits, int precision, char letter,
        NumberFormatInfo info)
    {
        digits.Round(precision);
        if (digits.Point > precision || digits.Point < -3)
        {
            AppendScientific(text, ref digits, digits.Count - 1, info);
            return AppendExponent(text, letter == Upper(letter) ? 'E' : 'e', digits.Point - 1, 2, true, info);
        }
        AppendSign(text, ref digits, info);
        return AppendFixed(text, ref digits, digits.Count - digits.Point, info.NumberDecimalSeparator, null, null);
    }
}

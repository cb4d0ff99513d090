// The constants of one enum type, in the order of their unsigned values, and the text of its values.
using System;
using System.Globalization;

namespace Hoist;

internal sealed class EnumMembers
{
    internal readonly RuntimeType Type;
    internal readonly string[] Names;
    internal readonly long[] Values;

    private readonly TypeCode _code;

    internal EnumMembers(RuntimeType type)
    {
        Type = type;
        _code = Primitives.CodeOf(type.Handle);
        int count = 0;
        while (Native.EnumMemberName(type.Handle, count) != null)
            count++;
        Names = new string[count];
        Values = new long[count];
        // An insertion sort, because constants are nearly always declared in order.
        for (int i = 0; i < count; i++)
        {
            long value = Native.EnumMemberValue(type.Handle, i);
            int place = i;
            for (; place > 0 && (ulong)Values[place - 1] > (ulong)value; place--)
            {
                Names[place] = Names[place - 1];
                Values[place] = Values[place - 1];
            }
            Names[place] = Native.EnumMemberName(type.Handle, i);
            Values[place] = value;
        }
    }

    internal string NameOf(long value)
    {
        int low = 0, high = Values.Length;
        while (low < high)
        {
            int middle = (low + high) >> 1;
            if ((ulong)Values[middle] < (ulong)value)
                low = middle + 1;
            else
                high = middle;
        }
        return low < Values.Length && Values[low] == value ? Names[low] : null;
    }

    internal string Format(long value, string format)
    {
        char kind = format == null || format.Length == 0 ? 'G' : format.Length == 1 ? format[0] : '?';
        switch (kind | 0x20)
        {
            case 'g': return NameOf(value) ?? (Type.Has(TypeTraits.FlagsEnum) ? FlagNames(value) : null) ?? Number(value);
            case 'f': return NameOf(value) ?? FlagNames(value) ?? Number(value);
            case 'd': return Number(value);
            case 'x': return value.ToString("X16").Substring(16 - 2 * Primitives.SizeOf(_code));
            default:
                throw new FormatException("Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\".");
        }
    }

    private string Number(long value) => _code == TypeCode.UInt64 ? ((ulong)value).ToString() : value.ToString();

    // Null unless the constants account for every bit. Larger ones are taken first.
    private string FlagNames(long value)
    {
        string names = null;
        for (int i = Values.Length - 1; i >= 0 && value != 0; i--)
        {
            if (Values[i] != 0 && (value & Values[i]) == Values[i])
            {
                value &= ~Values[i];
                names = names == null ? Names[i] : Names[i] + ", " + names;
            }
        }
        return value == 0 ? names : null;
    }

    internal ParseStatus TryParse(ReadOnlySpan<char> text, bool ignoreCase, out long value)
    {
        text = text.TrimStart();
        if (text.IsEmpty || char.IsAsciiDigit(text[0]) || text[0] is '+' or '-')
            return NumberParser.ParseInteger(text, NumberStyles.Integer, null, _code, out value);
        value = 0;
        foreach (Range part in text.Split(','))
        {
            int index = IndexOf(text[part].Trim(), ignoreCase);
            if (index < 0)
                return ParseStatus.Malformed;
            value |= Values[index];
        }
        return ParseStatus.Parsed;
    }

    internal long Parse(ReadOnlySpan<char> text, bool ignoreCase) => TryParse(text, ignoreCase, out long value) switch
    {
        ParseStatus.Parsed => value,
        ParseStatus.Overflowed => throw NumberParser.OverflowOf(_code),
        _ when text.IsWhiteSpace() => throw new ArgumentException("Must specify valid information for parsing in the string.", nameof(value)),
        _ => throw new ArgumentException("Requested value '" + text.TrimStart().ToString() + "' was not found."),
    };

    private int IndexOf(ReadOnlySpan<char> name, bool ignoreCase)
    {
        for (int i = 0; i < Names.Length; i++)
        {
            if (Chars.Equal(Names[i], name, ignoreCase))
                return i;
        }
        return -1;
    }
}

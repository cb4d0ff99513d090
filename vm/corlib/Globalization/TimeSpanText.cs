// Formats and parses durations, in the invariant culture.
using System;
using System.Text;

namespace Hoist;

internal static class TimeSpanText
{
    internal static string Format(TimeSpan value, string format)
    {
        if (format != null && format.Length > 1)
            return Custom(value, format);
        bool hasDays = value.Days != 0, hasFraction = value.Ticks % TimeSpan.TicksPerSecond != 0;
        string pattern = format switch
        {
            null or "" or "c" or "t" or "T" => (hasDays ? @"d\." : "") + @"hh\:mm\:ss" + (hasFraction ? @"\.fffffff" : ""),
            "g" => (hasDays ? @"d\:" : "") + @"h\:mm\:ss" + (hasFraction ? @"\.FFFFFFF" : ""),
            "G" => @"d\:hh\:mm\:ss\.fffffff",
            _ => throw TimePattern.Invalid(),
        };
        return (value.Ticks < 0 ? "-" : "") + Custom(value, pattern);
    }

    private static string Custom(TimeSpan value, string format)
    {
        var text = new StringBuilder();
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            text.Append(pattern.Literal ?? pattern.Letter switch
            {
                'd' when pattern.Count <= 8 => TimePattern.Digits(Math.Abs(value.Days), pattern.Count),
                'h' when pattern.Count <= 2 => TimePattern.Digits(Math.Abs(value.Hours), pattern.Count),
                'm' when pattern.Count <= 2 => TimePattern.Digits(Math.Abs(value.Minutes), pattern.Count),
                's' when pattern.Count <= 2 => TimePattern.Digits(Math.Abs(value.Seconds), pattern.Count),
                'f' or 'F' => pattern.Fraction(value.Ticks),
                _ => throw TimePattern.Invalid(),
            });
        }
        return text.ToString();
    }

    // [-]{ d | [d.]h:m[:s[.f]] | d:h:m:s[.f] }
    internal static bool TryParse(string text, out TimeSpan result, out bool overflows)
    {
        var cursor = new TimeCursor(text.Trim());
        bool isNegative = cursor.Accept('-');
        int[] parts = new int[4];
        int count = 0, fraction = 0;
        result = default;
        overflows = false;
        if (cursor.ReadNumber(9, out parts[count++]) == 0)
            return false;
        bool hasDays = cursor.Accept('.');
        if (hasDays && cursor.ReadNumber(9, out parts[count++]) == 0)
            return false;
        while (count < 4 && cursor.Accept(':'))
        {
            if (cursor.ReadNumber(9, out parts[count++]) == 0)
                return false;
        }
        if (count >= (hasDays ? 4 : 3) && cursor.Accept('.') && cursor.ReadFraction(7, out fraction) == 0)
            return false;
        if (!cursor.IsAtEnd || (hasDays && count < 3))
            return false;
        int first = hasDays || count == 1 || count == 4 || (count == 3 && parts[0] > 23) ? 1 : 0;
        long days = first == 1 ? parts[0] : 0;
        overflows = days > TimeSpan.MaxValue.Days || parts[first] > 23 || parts[first + 1] > 59 || parts[first + 2] > 59;
        if (overflows)
            return false;
        long ticks = days * TimeSpan.TicksPerDay + new TimeSpan(parts[first], parts[first + 1], parts[first + 2]).Ticks +
            fraction;
        overflows = ticks < 0 && !(isNegative && ticks == long.MinValue);
        if (!overflows)
            result = new TimeSpan(isNegative ? -ticks : ticks);
        return !overflows;
    }
}

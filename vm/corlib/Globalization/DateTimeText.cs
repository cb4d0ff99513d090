// Formats dates, in the invariant culture.
using System;
using System.Text;

namespace Hoist;

internal static class DateTimeText
{
    internal static readonly string[] MonthNames =
    [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December",
    ];

    internal static readonly string[] DayNames = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

    internal static string Expand(string format) => format != null && format.Length > 1 ? format : format switch
    {
        null or "" or "G" => "MM/dd/yyyy HH:mm:ss",
        "g" => "MM/dd/yyyy HH:mm",
        "d" => "MM/dd/yyyy",
        "D" => "dddd, dd MMMM yyyy",
        "f" => "dddd, dd MMMM yyyy HH:mm",
        "F" or "U" => "dddd, dd MMMM yyyy HH:mm:ss",
        "m" or "M" => "MMMM dd",
        "o" or "O" => "yyyy-MM-ddTHH:mm:ss.fffffffK",
        "r" or "R" => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
        "s" => "yyyy-MM-ddTHH:mm:ss",
        "t" => "HH:mm",
        "T" => "HH:mm:ss",
        "u" => "yyyy-MM-dd HH:mm:ss'Z'",
        "y" or "Y" => "yyyy MMMM",
        _ => throw TimePattern.Invalid(),
    };

    internal static string Name(string name, int count) => count == 3 ? name.Substring(0, 3) : name;

    private static string Offset(DateTime value, TimeSpan? given, int count)
    {
        TimeSpan offset = given ?? (value.Kind == DateTimeKind.Utc ? default : value.OffsetAsLocal());
        return (offset.Ticks < 0 ? "-" : "+") + offset.ToString(count == 1 ? "%h" : count == 2 ? "hh" : @"hh\:mm");
    }

    // A DateTimeOffset gives its offset.
    internal static string Format(DateTime value, string format, TimeSpan? offset = null)
    {
        if (format == "U")
            value = value.ToUniversalTime();
        var text = new StringBuilder();
        for (var pattern = new TimePattern(Expand(format)); pattern.MoveNext();)
        {
            string part = pattern.Literal ?? Part(value, offset, pattern);
            if (pattern.Letter == 'F' && part.Length == 0 && text.Length > 0 && text[text.Length - 1] == '.')
                text.Length--;
            text.Append(part);
        }
        return text.ToString();
    }

    private static string Part(DateTime value, TimeSpan? offset, TimePattern pattern)
    {
        int count = pattern.Count, width = Math.Min(count, 2);
        return pattern.Letter switch
        {
            'y' => TimePattern.Digits(count <= 2 ? value.Year % 100 : value.Year, count),
            'M' => count <= 2 ? TimePattern.Digits(value.Month, count) : Name(MonthNames[value.Month - 1], count),
            'd' => count <= 2 ? TimePattern.Digits(value.Day, count) : Name(DayNames[(int)value.DayOfWeek], count),
            'H' => TimePattern.Digits(value.Hour, width),
            'h' => TimePattern.Digits((value.Hour + 11) % 12 + 1, width),
            'm' => TimePattern.Digits(value.Minute, width),
            's' => TimePattern.Digits(value.Second, width),
            'f' or 'F' => pattern.Fraction(value.Ticks),
            't' => (value.Hour < 12 ? "AM" : "PM").Substring(0, width),
            'g' => "A.D.",
            'z' => Offset(value, offset, count),
            'K' => value.Kind == DateTimeKind.Utc ? "Z" : value.Kind == DateTimeKind.Local ||
                offset != null ? Offset(value, offset, 3) : "",
            _ => new string(pattern.Letter, count),
        };
    }

    // Whether a custom format has any of those letters outside its literal text.
    internal static bool Mentions(string format, string letters)
    {
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            if (pattern.Literal == null && letters.Contains(pattern.Letter))
                return true;
        }
        return false;
    }
}

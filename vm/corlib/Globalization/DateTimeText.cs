// Formats and parses dates, in the invariant culture.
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

    private static string Expand(string format) => format != null && format.Length > 1 ? format : format switch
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

    private static string Name(string name, int count) => count == 3 ? name.Substring(0, 3) : name;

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

    // The parts of a date as they are read. Those that are still 0 take defaults.
    private struct Reading(string text)
    {
        private TimeCursor _cursor = new TimeCursor(text);
        private int _year, _month, _day, _hour, _minute, _second, _fraction;
        private int? _weekday, _halfDay;
        private TimeSpan? _offset;

        internal readonly TimeCursor Cursor => _cursor;

        private bool ReadName(string[] names, bool full, bool abbreviated, out int index)
        {
            for (index = 0; index < names.Length; index++)
            {
                if ((full && _cursor.Accept(names[index])) || (abbreviated && _cursor.Accept(Name(names[index], 3))))
                    return true;
            }
            return false;
        }

        private bool ReadMonthName(bool full, bool abbreviated) =>
            ReadName(MonthNames, full, abbreviated, out int index) && (_month = index + 1) > 0;

        private bool ReadDayName(bool full, bool abbreviated) =>
            ReadName(DayNames, full, abbreviated, out int index) && (_weekday = index) != null;

        private bool ReadHalfDay(int width) =>
            _cursor.Accept("AM".Substring(0, width)) ? (_halfDay = 0) != null : _cursor.Accept("PM".Substring(0, width)) &&
                (_halfDay = 12) != null;

        private bool ReadOffset()
        {
            if (_cursor.Accept('Z') || _cursor.Accept("GMT"))
                return (_offset = TimeSpan.Zero) != null;
            int sign = _cursor.Accept('+') ? 1 : _cursor.Accept('-') ? -1 : 0;
            if (sign == 0 || _cursor.ReadNumber(2, out int hours) == 0)
                return false;
            _cursor.Accept(':');
            _cursor.ReadNumber(2, out int minutes);
            _offset = new TimeSpan(sign * hours, sign * minutes, 0);
            return hours <= 14 && minutes < 60;
        }

        private static int FullYear(int year, int digits) => digits > 2 ? year : year + (year < 50 ? 2000 : 1900);

        private bool ReadPart(TimePattern pattern)
        {
            int count = pattern.Count, width = Math.Min(count, 2);
            if (pattern.Literal != null)
                return _cursor.Accept(pattern.Literal);
            switch (pattern.Letter)
            {
                case 'y': return _cursor.ReadNumber(Math.Clamp(count, 2, 9), out _year) >= count && (_year = FullYear(_year, count)) > 0;
                case 'M': return count > 2 ? ReadMonthName(count > 3, count == 3) : _cursor.ReadNumber(2, out _month) >= count && _month > 0;
                case 'd': return count > 2 ? ReadDayName(count > 3, count == 3) : _cursor.ReadNumber(2, out _day) >= count && _day > 0;
                case 'H': return _cursor.ReadNumber(2, out _hour) >= width;
                case 'h': return _cursor.ReadNumber(2, out _hour) >= width && _hour <= 12 && (_halfDay ??= 0) >= 0;
                case 'm': return _cursor.ReadNumber(2, out _minute) >= width;
                case 's': return _cursor.ReadNumber(2, out _second) >= width;
                case 'f' or 'F': return _cursor.ReadFraction(Math.Min(count, 7), out _fraction) == count || pattern.Letter == 'F';
                case 't': return ReadHalfDay(width);
                case 'z': return ReadOffset();
                case 'K': return _cursor.IsAtEnd || ReadOffset();
                default: return _cursor.Accept(new string(pattern.Letter, count));
            }
        }

        internal bool ReadExactly(string format)
        {
            for (var pattern = new TimePattern(Expand(format)); pattern.MoveNext();)
            {
                if (!ReadPart(pattern))
                    return false;
            }
            return _cursor.IsAtEnd;
        }

        // After the hour and its colon.
        private bool ReadTime()
        {
            if (_cursor.ReadNumber(2, out _minute) == 0 || (_cursor.Accept(':') && _cursor.ReadNumber(2, out _second) == 0))
                return false;
            if (_cursor.Accept('.') && _cursor.ReadFraction(7, out _fraction) == 0)
                return false;
            _cursor.SkipSpaces();
            ReadHalfDay(2);
            _cursor.SkipSpaces();
            return (_cursor.Next != '+' && _cursor.Next != '-') || ReadOffset();
        }

        // A long number is the year; the short ones are the month, day and year, as far as those are lacking.
        private bool Place(int[] numbers, int count)
        {
            int next = 0;
            if (_month == 0 && next < count && (_month = numbers[next++]) == 0)
                return false;
            if (next < count && (_day = numbers[next++]) == 0)
                return false;
            if (_year == 0 && next < count)
                _year = FullYear(numbers[next++], 2);
            return next == count && (_month == 0 ? _year == 0 : _year != 0 || _day != 0);
        }

        internal bool ReadFreely()
        {
            int[] numbers = new int[3];
            int count = 0;
            bool hasTime = false;
            for (_cursor.SkipSpaces(); !_cursor.IsAtEnd; _cursor.SkipSpaces())
            {
                int digits = _cursor.ReadNumber(9, out int number);
                _cursor.SkipSpaces();
                if (digits == 0)
                {
                    if (!(_cursor.Accept('/') || _cursor.Accept('-') || _cursor.Accept('.') || _cursor.Accept(',') ||
                          ReadMonthName(true, true) || ReadDayName(true, true) || _cursor.Accept('T') || ReadOffset()))
                        return false;
                }
                else if (!hasTime && (_cursor.Accept(':') ? hasTime = ReadTime() : hasTime = ReadHalfDay(2)))
                    _hour = number;
                else if (digits > 2 && _year == 0 && number > 0)
                    _year = number;
                else if (count < numbers.Length)
                    numbers[count++] = number;
                else
                    return false;
            }
            return Place(numbers, count) && (hasTime || _month != 0);
        }

        internal bool TryFinish(out DateTime result)
        {
            result = default;
            if (_year == 0)
            {
                DateTime today = DateTime.Today;
                if (_month == 0 && _day == 0)
                    (_month, _day) = (today.Month, today.Day);
                _year = today.Year;
            }
            (_month, _day) = (Math.Max(_month, 1), Math.Max(_day, 1));
            if (_halfDay is int half && _hour <= 12)
                _hour = _hour % 12 + half;
            if (_year > 9999 || _month > 12 || _day > DateTime.DaysInMonth(_year, _month) || _hour > 23 || _minute > 59 || _second > 59)
                return false;
            var value = new DateTime(_year, _month, _day, _hour, _minute, _second).AddTicks(_fraction);
            if (_weekday != null && _weekday != (int)value.DayOfWeek)
                return false;
            result = _offset is TimeSpan offset ? value.Shifted(-offset.Ticks, DateTimeKind.Utc).ToLocalTime() : value;
            return true;
        }
    }

    internal static FormatException Unrecognized(string text, string format)
    {
        var reading = new Reading(text);
        if (format == null && !reading.ReadFreely() && char.IsLetter(reading.Cursor.Next))
            return new FormatException($"The string '{text}' was not recognized as a valid DateTime. There is an unknown word starting at index '{reading.Cursor.Position}'.");
        return new FormatException("String '" + text + "' was not recognized as a valid DateTime.");
    }

    // With a null format, any of the usual forms.
    internal static bool TryParse(string text, string format, out DateTime result)
    {
        var reading = new Reading(text);
        result = default;
        return (format == null ? reading.ReadFreely() : reading.ReadExactly(format)) && reading.TryFinish(out result);
    }
}

// Parses dates and times, in the invariant culture.
using System;
using System.Globalization;
using static Hoist.DateTimeText;

namespace Hoist;

// The parts of a date as they are read. Those that are still 0 take defaults.
internal struct DateTimeReading(string text)
{
    private TimeCursor _cursor = new TimeCursor(text);
    private int _year, _month, _day, _hour, _minute, _second, _fraction;
    private int? _weekday, _halfDay;
    private TimeSpan? _offset;

    private bool _isUniversal;

    // The date and time as they were written, whatever the offset.
    internal DateTime Value;
    internal bool HasDate, HasTime;

    internal readonly TimeSpan? Offset => _offset;

    // With a null format, any of the usual forms.
    internal static bool TryRead(string text, string format, DateTimeStyles style, out DateTimeReading reading)
    {
        text = style.HasFlag(DateTimeStyles.AllowLeadingWhite) ? text?.TrimStart() : text;
        reading = new DateTimeReading((style.HasFlag(DateTimeStyles.AllowTrailingWhite) ? text?.TrimEnd() : text) ?? "");
        return !reading._cursor.IsAtEnd && (format == null ? reading.ReadFreely() : format != "" && reading.ReadExactly(format, style)) && reading.TryFinish();
    }

    internal static DateTimeReading Read(string s, string format, DateTimeStyles style, string typeName)
    {
        if (TryRead(Check.NotNull(s, nameof(s)), format, style, out DateTimeReading reading))
            return reading;
        if (format == "" && s != "")
            Throw.Format("Format specifier '' was invalid.");
        throw new FormatException(typeName == nameof(DateTime) && format == null && char.IsLetter(reading._cursor.Next)
            ? $"The string '{s}' was not recognized as a valid DateTime. There is an unknown word starting at index '{reading._cursor.Position}'."
            : $"String '{s}' was not recognized as a valid {typeName}.");
    }

    internal static FormatException TooMuchFor(string typeName, string s) => new($"String '{s}' contains parts which are not specific to the {typeName}.");

    internal readonly DateTime ToDateTime(DateTimeStyles style)
    {
        if (_isUniversal && style.HasFlag(DateTimeStyles.RoundtripKind))
            return DateTime.SpecifyKind(Value, DateTimeKind.Utc);
        TimeSpan? offset = _offset ?? (style.HasFlag(DateTimeStyles.AssumeUniversal) ? TimeSpan.Zero
            : style.HasFlag(DateTimeStyles.AssumeLocal) ? Value.OffsetAsLocal() : null);
        if (offset == null)
            return Value;
        DateTime universal = Value.Shifted(-offset.Value.Ticks, DateTimeKind.Utc);
        return style.HasFlag(DateTimeStyles.AdjustToUniversal) ? universal : universal.ToLocalTime();
    }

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
            return _isUniversal = (_offset = TimeSpan.Zero) != null;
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

    private bool ReadExactly(string format, DateTimeStyles style)
    {
        HasTime = Mentions(Expand(format), "Hhmsft");
        for (var pattern = new TimePattern(Expand(format)); pattern.MoveNext();)
        {
            if (style.HasFlag(DateTimeStyles.AllowInnerWhite) && (pattern.Letter == ' ' || _cursor.Position > 0))
                _cursor.SkipSpaces();
            if (!(style.HasFlag(DateTimeStyles.AllowInnerWhite) && pattern.Letter == ' ') && !ReadPart(pattern))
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

    private bool ReadFreely()
    {
        int[] numbers = new int[3];
        int count = 0;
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
            else if (!HasTime && (_cursor.Accept(':') ? HasTime = ReadTime() : HasTime = ReadHalfDay(2)))
                _hour = number;
            else if (digits > 2 && _year == 0 && number > 0)
                _year = number;
            else if (count < numbers.Length)
                numbers[count++] = number;
            else
                return false;
        }
        return Place(numbers, count) && (HasTime || _month != 0);
    }

    private bool TryFinish()
    {
        HasDate = (_year | _month | _day) != 0;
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
        Value = new DateTime(_year, _month, _day, _hour, _minute, _second).AddTicks(_fraction);
        return _weekday == null || _weekday == (int)Value.DayOfWeek;
    }
}

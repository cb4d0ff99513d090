// A date without a time.
using System.Globalization;
using Hoist;

namespace System;

public readonly struct DateOnly : IComparable, IComparable<DateOnly>, IEquatable<DateOnly>, IFormattable,
    ISpanParsable<DateOnly>, ITextParsable<DateOnly>
{
    private readonly int _dayNumber;

    public DateOnly(int year, int month, int day) : this(new DateTime(year, month, day)) { }

    private DateOnly(DateTime date) => _dayNumber = (int)(date.Ticks / TimeSpan.TicksPerDay);

    public static DateOnly MinValue => default;
    public static DateOnly MaxValue => new DateOnly(DateTime.MaxValue);

    public static DateOnly FromDateTime(DateTime dateTime) => new DateOnly(dateTime);
    public static DateOnly FromDayNumber(int dayNumber) => MinValue.AddDays(dayNumber);
    public DateTime ToDateTime(TimeOnly time) => new DateTime(this, time);
    public DateTime ToDateTime(TimeOnly time, DateTimeKind kind) => new DateTime(this, time, kind);

    private DateTime Midnight => new DateTime(_dayNumber * TimeSpan.TicksPerDay);

    public int DayNumber => _dayNumber;
    public int Year => Midnight.Year;
    public int Month => Midnight.Month;
    public int Day => Midnight.Day;
    public int DayOfYear => Midnight.DayOfYear;
    public DayOfWeek DayOfWeek => Midnight.DayOfWeek;

    public void Deconstruct(out int year, out int month, out int day) => Midnight.Deconstruct(out year, out month, out day);

    public DateOnly AddDays(int value) => (uint)(_dayNumber + value) <= MaxValue._dayNumber
        ? new DateOnly(Midnight.AddDays(value)) : throw new ArgumentOutOfRangeException(nameof(value), "Value to add was out of range.");
    public DateOnly AddMonths(int value) => new DateOnly(Midnight.AddMonths(value));
    public DateOnly AddYears(int value) => new DateOnly(Midnight.AddYears(value));

    public static bool operator ==(DateOnly left, DateOnly right) => left._dayNumber == right._dayNumber;
    public static bool operator !=(DateOnly left, DateOnly right) => left._dayNumber != right._dayNumber;
    public static bool operator <(DateOnly left, DateOnly right) => left._dayNumber < right._dayNumber;
    public static bool operator <=(DateOnly left, DateOnly right) => left._dayNumber <= right._dayNumber;
    public static bool operator >(DateOnly left, DateOnly right) => left._dayNumber > right._dayNumber;
    public static bool operator >=(DateOnly left, DateOnly right) => left._dayNumber >= right._dayNumber;

    public int CompareTo(DateOnly value) => _dayNumber.CompareTo(value._dayNumber);
    public int CompareTo(object value) =>
        value is DateOnly other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(DateOnly));
    public bool Equals(DateOnly value) => this == value;
    public override bool Equals(object value) => value is DateOnly other && this == other;
    public override int GetHashCode() => _dayNumber;

    public override string ToString() => ToString("d");
    public string ToString(IFormatProvider provider) => ToString("d");
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToShortDateString() => ToString("d");
    public string ToLongDateString() => ToString("D");

    public string ToString(string format) => string.IsNullOrEmpty(format) ? ToString()
        : (format.Length == 1 ? !"dDmMyYoOrR".Contains(format) : DateTimeText.Mentions(format, "HhmsfFtzK:"))
            ? throw TimePattern.Invalid() : Midnight.ToString(Expand(format));

    private static string Expand(string format) => format switch
    {
        "o" or "O" => "yyyy-MM-dd",
        "r" or "R" => "ddd, dd MMM yyyy",
        _ => format,
    };

    public static DateOnly Parse(string s) => Read(s, null, default);
    public static DateOnly Parse(string s, IFormatProvider provider) => Parse(s);
    public static DateOnly ParseExact(string s, string format) => ParseExact(s, format, null);
    public static DateOnly ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        Read(s, Expand(Check.NotNull(format, nameof(format))), style);
    public static bool TryParse(string s, out DateOnly result) => TryRead(s, null, default, out result);
    public static bool TryParse(string s, IFormatProvider provider, out DateOnly result) => TryParse(s, out result);
    public static bool TryParseExact(string s, string format, out DateOnly result) => TryParseExact(s, format, null, default, out result);
    public static bool TryParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style, out DateOnly result) =>
        TryRead(s, Expand(format ?? ""), style, out result);

    private static DateOnly Read(string s, string format, DateTimeStyles style)
    {
        var reading = DateTimeReading.Read(s, format, style, nameof(DateOnly));
        return format == null && reading.HasTime ? throw DateTimeReading.TooMuchFor(nameof(DateOnly), s) : FromDateTime(reading.Value);
    }

    private static bool TryRead(string s, string format, DateTimeStyles style, out DateOnly result)
    {
        bool isRead = DateTimeReading.TryRead(s, format, style, out DateTimeReading reading) && !(format == null && reading.HasTime);
        result = isRead ? FromDateTime(reading.Value) : default;
        return isRead;
    }
}

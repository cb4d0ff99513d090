// A date without a time.
using Hoist;

namespace System;

public readonly struct DateOnly : IComparable, IComparable<DateOnly>, IEquatable<DateOnly>, IFormattable
{
    private readonly int _dayNumber;

    public DateOnly(int year, int month, int day) : this(new DateTime(year, month, day)) { }

    private DateOnly(DateTime date) => _dayNumber = (int)(date.Ticks / TimeSpan.TicksPerDay);

    public static DateOnly MinValue => default;
    public static DateOnly MaxValue => new DateOnly(DateTime.MaxValue);

    public static DateOnly FromDateTime(DateTime dateTime) => new DateOnly(dateTime);
    public static DateOnly FromDayNumber(int dayNumber) => MinValue.AddDays(dayNumber);

    private DateTime Midnight => new DateTime(_dayNumber * TimeSpan.TicksPerDay);

    public int DayNumber => _dayNumber;
    public int Year => Midnight.Year;
    public int Month => Midnight.Month;
    public int Day => Midnight.Day;
    public int DayOfYear => Midnight.DayOfYear;
    public DayOfWeek DayOfWeek => Midnight.DayOfWeek;

    public void Deconstruct(out int year, out int month, out int day) => Midnight.Deconstruct(out year, out month, out day);

    public DateOnly AddDays(int value) => new DateOnly(Midnight.AddDays(value));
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

    public string ToString(string format) => Midnight.ToString(format switch
    {
        null or "" => "d",
        "o" or "O" => "yyyy-MM-dd",
        "r" or "R" => "ddd, dd MMM yyyy",
        "d" or "D" or "m" or "M" or "y" or "Y" or { Length: > 1 } => format,
        _ => throw TimePattern.Invalid(),
    });

    public static DateOnly Parse(string s) => new DateOnly(DateTime.Parse(s));
    public static DateOnly Parse(string s, IFormatProvider provider) => Parse(s);
    public static DateOnly ParseExact(string s, string format) => new DateOnly(DateTime.ParseExact(s, format, null));
}

// A time of day, which wraps round at midnight.
using System.Globalization;
using Hoist;

namespace System;

public readonly struct TimeOnly : IComparable, IComparable<TimeOnly>, IEquatable<TimeOnly>, IFormattable,
    ISpanParsable<TimeOnly>, ITextParsable<TimeOnly>
{
    private const long Day = TimeSpan.TicksPerDay;

    public TimeOnly(int hour, int minute) : this(hour, minute, 0, 0) { }
    public TimeOnly(int hour, int minute, int second) : this(hour, minute, second, 0) { }
    public TimeOnly(int hour, int minute, int second, int millisecond) => Ticks = DateTime.TicksOfTime(hour, minute, second, millisecond);

    public TimeOnly(long ticks) => Ticks = (ulong)ticks < Day
        ? ticks : throw new ArgumentOutOfRangeException(nameof(ticks), "Ticks must be between 0 and and TimeOnly.MaxValue.Ticks.");

    public static TimeOnly MinValue => default;
    public static TimeOnly MaxValue => new TimeOnly(Day - 1);
    public static TimeOnly FromTimeSpan(TimeSpan timeSpan) => new TimeOnly(timeSpan.Ticks);
    public static TimeOnly FromDateTime(DateTime dateTime) => FromTimeSpan(dateTime.TimeOfDay);

    public long Ticks { get; }
    public int Hour => ToTimeSpan().Hours;
    public int Minute => ToTimeSpan().Minutes;
    public int Second => ToTimeSpan().Seconds;
    public int Millisecond => ToTimeSpan().Milliseconds;
    public TimeSpan ToTimeSpan() => new TimeSpan(Ticks);
    public void Deconstruct(out int hour, out int minute) => (hour, minute) = (Hour, Minute);
    public void Deconstruct(out int hour, out int minute, out int second) => (hour, minute, second) = (Hour, Minute, Second);

    public TimeOnly Add(TimeSpan value) => Add(value, out _);
    public TimeOnly AddHours(double value) => AddHours(value, out _);
    public TimeOnly AddMinutes(double value) => AddMinutes(value, out _);
    public TimeOnly AddHours(double value, out int wrappedDays) => Add(new TimeSpan((long)(value * TimeSpan.TicksPerHour)), out wrappedDays);
    public TimeOnly AddMinutes(double value, out int wrappedDays) => Add(new TimeSpan((long)(value * TimeSpan.TicksPerMinute)), out wrappedDays);

    public TimeOnly Add(TimeSpan value, out int wrappedDays)
    {
        long fromYesterday = Day + Ticks + value.Ticks % Day;
        wrappedDays = value.Days + (int)(fromYesterday / Day) - 1;
        return new TimeOnly(fromYesterday % Day);
    }

    public bool IsBetween(TimeOnly start, TimeOnly end) => this - start < end - start;
    public static TimeSpan operator -(TimeOnly t1, TimeOnly t2) => new TimeSpan((Day + t1.Ticks - t2.Ticks) % Day);
    public static bool operator ==(TimeOnly left, TimeOnly right) => left.Ticks == right.Ticks;
    public static bool operator !=(TimeOnly left, TimeOnly right) => left.Ticks != right.Ticks;
    public static bool operator <(TimeOnly left, TimeOnly right) => left.Ticks < right.Ticks;
    public static bool operator <=(TimeOnly left, TimeOnly right) => left.Ticks <= right.Ticks;
    public static bool operator >(TimeOnly left, TimeOnly right) => left.Ticks > right.Ticks;
    public static bool operator >=(TimeOnly left, TimeOnly right) => left.Ticks >= right.Ticks;
    public int CompareTo(TimeOnly value) => Ticks.CompareTo(value.Ticks);
    public int CompareTo(object value) => value is TimeOnly other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(TimeOnly));
    public bool Equals(TimeOnly value) => this == value;
    public override bool Equals(object value) => value is TimeOnly other && this == other;
    public override int GetHashCode() => Ticks.GetHashCode();

    public override string ToString() => ToString("t");
    public string ToString(IFormatProvider provider) => ToString("t");
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToShortTimeString() => ToString("t");
    public string ToLongTimeString() => ToString("T");

    public string ToString(string format) => string.IsNullOrEmpty(format) ? ToString()
        : (format.Length == 1 ? !"tToOrR".Contains(format) : DateTimeText.Mentions(format, "dMyzk/"))
            ? throw TimePattern.Invalid() : new DateTime(Ticks).ToString(Expand(format));

    private static string Expand(string format) => format switch
    {
        "o" or "O" => "HH:mm:ss.fffffff",
        "r" or "R" => "T",
        _ => format,
    };

    public static TimeOnly Parse(string s) => Read(s, null, default);
    public static TimeOnly Parse(string s, IFormatProvider provider) => Parse(s);
    public static TimeOnly ParseExact(string s, string format) => ParseExact(s, format, null);
    public static TimeOnly ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        Read(s, Expand(Check.NotNull(format, nameof(format))), style);
    public static bool TryParse(string s, out TimeOnly result) => TryRead(s, null, default, out result);
    public static bool TryParse(string s, IFormatProvider provider, out TimeOnly result) => TryParse(s, out result);
    public static bool TryParseExact(string s, string format, out TimeOnly result) => TryParseExact(s, format, null, default, out result);
    public static bool TryParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryRead(s, Expand(format ?? ""), style, out result);

    private static TimeOnly Read(string s, string format, DateTimeStyles style)
    {
        var reading = DateTimeReading.Read(s, format, style, nameof(TimeOnly));
        return format == null && reading.HasDate ? throw DateTimeReading.TooMuchFor(nameof(TimeOnly), s) : FromDateTime(reading.Value);
    }

    private static bool TryRead(string s, string format, DateTimeStyles style, out TimeOnly result)
    {
        bool isRead = DateTimeReading.TryRead(s, format, style, out DateTimeReading reading) && !(format == null && reading.HasDate);
        result = isRead ? FromDateTime(reading.Value) : default;
        return isRead;
    }
}

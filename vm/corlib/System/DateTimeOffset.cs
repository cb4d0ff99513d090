// A moment, with its offset from UTC.
using System.Globalization;
using Hoist;

namespace System;

public readonly struct DateTimeOffset : IComparable, IComparable<DateTimeOffset>, IEquatable<DateTimeOffset>, IFormattable,
    ISpanParsable<DateTimeOffset>, ITextParsable<DateTimeOffset>
{
    private readonly long _utcTicks;

    public static readonly DateTimeOffset MinValue, MaxValue = new(DateTime.MaxValue.Ticks, default), UnixEpoch = DateTime.UnixEpoch;

    public DateTimeOffset(DateTime dateTime)
        : this(dateTime, dateTime.Kind == DateTimeKind.Utc ? default : dateTime.OffsetAsLocal()) { }

    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second), offset) { }

    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, int millisecond, TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond), offset) { }

    public DateTimeOffset(long ticks, TimeSpan offset) : this(new DateTime(ticks), offset) { }
    public DateTimeOffset(DateOnly date, TimeOnly time, TimeSpan offset) : this(new DateTime(date, time), offset) { }

    public DateTimeOffset(DateTime dateTime, TimeSpan offset)
    {
        if (dateTime.Kind == DateTimeKind.Utc && offset != TimeSpan.Zero)
            Throw.Argument("The UTC Offset for Utc DateTime instances must be 0.", nameof(offset));
        if (dateTime.Kind == DateTimeKind.Local && offset != dateTime.OffsetAsLocal())
            Throw.Argument("The UTC Offset of the local dateTime parameter does not match the offset argument.", nameof(offset));
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0)
            Throw.Argument("Offset must be specified in whole minutes.", nameof(offset));
        if (offset.Duration().TotalHours > 14)
            Throw.OutOfRange(nameof(offset), "Offset must be within plus or minus 14 hours.");
        _utcTicks = dateTime.Ticks - offset.Ticks;
        if ((ulong)_utcTicks > (ulong)DateTime.MaxValue.Ticks)
            Throw.OutOfRange(nameof(offset), "The UTC time represented when the offset is applied must be between year 0 and 10,000.");
        Offset = offset;
    }

    public static DateTimeOffset Now => new DateTimeOffset(DateTime.Now);
    public static DateTimeOffset UtcNow => new DateTimeOffset(DateTime.UtcNow);

    public static implicit operator DateTimeOffset(DateTime dateTime) => new DateTimeOffset(dateTime);

    public static DateTimeOffset FromUnixTimeSeconds(long seconds) => DateTime.UnixEpoch.AddSeconds(seconds);
    public static DateTimeOffset FromUnixTimeMilliseconds(long milliseconds) => DateTime.UnixEpoch.AddMilliseconds(milliseconds);
    public long ToUnixTimeSeconds() => SinceEpoch(TimeSpan.TicksPerSecond);
    public long ToUnixTimeMilliseconds() => SinceEpoch(TimeSpan.TicksPerMillisecond);

    private long SinceEpoch(long unit) => _utcTicks / unit - DateTime.UnixEpoch.Ticks / unit;

    public TimeSpan Offset { get; }
    public long UtcTicks => _utcTicks;
    public long Ticks => _utcTicks + Offset.Ticks;
    public DateTime DateTime => new DateTime(Ticks);
    public DateTime UtcDateTime => new DateTime(_utcTicks, DateTimeKind.Utc);
    public DateTime LocalDateTime => UtcDateTime.ToLocalTime();
    public DateTime Date => DateTime.Date;
    public DayOfWeek DayOfWeek => DateTime.DayOfWeek;
    public int Year => DateTime.Year;
    public int Month => DateTime.Month;
    public int Day => DateTime.Day;
    public int Hour => DateTime.Hour;
    public int Minute => DateTime.Minute;
    public int Second => DateTime.Second;
    public int Millisecond => DateTime.Millisecond;
    public int DayOfYear => DateTime.DayOfYear;
    public TimeSpan TimeOfDay => DateTime.TimeOfDay;

    public DateTimeOffset ToOffset(TimeSpan offset) => new DateTimeOffset((UtcDateTime + offset).Ticks, offset);
    public DateTimeOffset ToUniversalTime() => UtcDateTime;
    public DateTimeOffset ToLocalTime() => LocalDateTime;
    public DateTimeOffset Add(TimeSpan timeSpan) => new DateTimeOffset(DateTime.Add(timeSpan), Offset);
    public DateTimeOffset AddDays(double days) => new DateTimeOffset(DateTime.AddDays(days), Offset);
    public DateTimeOffset AddHours(double hours) => new DateTimeOffset(DateTime.AddHours(hours), Offset);
    public DateTimeOffset AddMinutes(double minutes) => new DateTimeOffset(DateTime.AddMinutes(minutes), Offset);
    public DateTimeOffset AddSeconds(double seconds) => new DateTimeOffset(DateTime.AddSeconds(seconds), Offset);
    public DateTimeOffset AddMilliseconds(double milliseconds) => new DateTimeOffset(DateTime.AddMilliseconds(milliseconds), Offset);
    public DateTimeOffset AddTicks(long ticks) => new DateTimeOffset(DateTime.AddTicks(ticks), Offset);
    public DateTimeOffset AddMonths(int months) => new DateTimeOffset(DateTime.AddMonths(months), Offset);
    public DateTimeOffset AddYears(int years) => new DateTimeOffset(DateTime.AddYears(years), Offset);
    public DateTimeOffset Subtract(TimeSpan value) => new DateTimeOffset(DateTime.Subtract(value), Offset);
    public TimeSpan Subtract(DateTimeOffset value) => this - value;

    public static DateTimeOffset operator +(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) =>
        new DateTimeOffset(dateTimeOffset.DateTime + timeSpan, dateTimeOffset.Offset);

    public static DateTimeOffset operator -(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) =>
        new DateTimeOffset(dateTimeOffset.DateTime - timeSpan, dateTimeOffset.Offset);
    public static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right) =>
        new TimeSpan(left._utcTicks - right._utcTicks);
    public static bool operator ==(DateTimeOffset left, DateTimeOffset right) => left._utcTicks == right._utcTicks;
    public static bool operator !=(DateTimeOffset left, DateTimeOffset right) => left._utcTicks != right._utcTicks;
    public static bool operator <(DateTimeOffset left, DateTimeOffset right) => left._utcTicks < right._utcTicks;
    public static bool operator <=(DateTimeOffset left, DateTimeOffset right) => left._utcTicks <= right._utcTicks;
    public static bool operator >(DateTimeOffset left, DateTimeOffset right) => left._utcTicks > right._utcTicks;
    public static bool operator >=(DateTimeOffset left, DateTimeOffset right) => left._utcTicks >= right._utcTicks;

    public int CompareTo(DateTimeOffset other) => _utcTicks.CompareTo(other._utcTicks);
    int IComparable.CompareTo(object obj) =>
        obj is DateTimeOffset other ? CompareTo(other) : Primitives.CompareToOther(obj, nameof(DateTimeOffset));
    public bool Equals(DateTimeOffset other) => this == other;
    public bool EqualsExact(DateTimeOffset other) => this == other && Offset == other.Offset;
    public static int Compare(DateTimeOffset first, DateTimeOffset second) => first.CompareTo(second);
    public override bool Equals(object obj) => obj is DateTimeOffset other && this == other;
    public override int GetHashCode() => _utcTicks.GetHashCode();

    public override string ToString() => ToString("");
    public string ToString(IFormatProvider formatProvider) => ToString("");
    public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

    public string ToString(string format) => format is "r" or "R" or "u"
        ? UtcDateTime.ToString(format) : format == "U" ? throw TimePattern.Invalid()
        : DateTimeText.Format(DateTime, string.IsNullOrEmpty(format) ? "MM/dd/yyyy HH:mm:ss zzz" : format, Offset);

    public static DateTimeOffset Parse(string input) => Parse(input, null, default);
    public static DateTimeOffset Parse(string input, IFormatProvider formatProvider) => Parse(input);
    public static DateTimeOffset Parse(string input, IFormatProvider formatProvider, DateTimeStyles styles) =>
        From(DateTimeReading.Read(Check.NotNull(input, nameof(input)), null, styles, nameof(DateTime)), styles);
    public static DateTimeOffset ParseExact(string input, string format, IFormatProvider formatProvider) =>
        From(DateTimeReading.Read(Check.NotNull(input, nameof(input)), Check.NotNull(format, nameof(format)), default, nameof(DateTime)), default);
    public static bool TryParse(string s, IFormatProvider provider, out DateTimeOffset result) => TryParse(s, out result);

    public static bool TryParse(string input, out DateTimeOffset result)
    {
        bool isRead = DateTimeReading.TryRead(input, null, default, out DateTimeReading reading);
        result = isRead ? From(reading, default) : default;
        return isRead;
    }

    private static DateTimeOffset From(DateTimeReading reading, DateTimeStyles styles)
    {
        var value = new DateTimeOffset(reading.Value,
            reading.Offset ?? (styles.HasFlag(DateTimeStyles.AssumeUniversal) ? TimeSpan.Zero : reading.Value.OffsetAsLocal()));
        return styles.HasFlag(DateTimeStyles.AdjustToUniversal) ? value.ToUniversalTime() : value;
    }
}

// A moment, with its offset from UTC.
using System.Globalization;
using Hoist;

namespace System;

public readonly struct DateTimeOffset : IComparable, IComparable<DateTimeOffset>, IEquatable<DateTimeOffset>, IFormattable
{
    private readonly long _utcTicks;

    public DateTimeOffset(DateTime dateTime)
        : this(dateTime, dateTime.Kind == DateTimeKind.Utc ? default : dateTime.OffsetAsLocal()) { }

    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second), offset) { }

    public DateTimeOffset(DateTime dateTime, TimeSpan offset)
    {
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0)
            Throw.Argument("Offset must be specified in whole minutes.", nameof(offset));
        if (offset.Duration().TotalHours > 14)
            Throw.OutOfRange(nameof(offset), "Offset must be within plus or minus 14 hours.");
        _utcTicks = (dateTime - offset).Ticks;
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

    public DateTimeOffset ToOffset(TimeSpan offset) => new DateTimeOffset(UtcDateTime + offset, offset);
    public DateTimeOffset ToUniversalTime() => UtcDateTime;
    public DateTimeOffset ToLocalTime() => LocalDateTime;
    public DateTimeOffset Add(TimeSpan timeSpan) => this + timeSpan;
    public DateTimeOffset AddDays(double days) => new DateTimeOffset(DateTime.AddDays(days), Offset);
    public DateTimeOffset AddHours(double hours) => new DateTimeOffset(DateTime.AddHours(hours), Offset);
    public DateTimeOffset AddMinutes(double minutes) => new DateTimeOffset(DateTime.AddMinutes(minutes), Offset);
    public DateTimeOffset AddSeconds(double seconds) => new DateTimeOffset(DateTime.AddSeconds(seconds), Offset);

    public static DateTimeOffset operator +(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) =>
        new DateTimeOffset(dateTimeOffset.DateTime + timeSpan, dateTimeOffset.Offset);

    public static DateTimeOffset operator -(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) => dateTimeOffset + -timeSpan;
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
    public override bool Equals(object obj) => obj is DateTimeOffset other && this == other;
    public override int GetHashCode() => _utcTicks.GetHashCode();

    public override string ToString() => ToString("");
    public string ToString(IFormatProvider formatProvider) => ToString("");
    public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

    public string ToString(string format) => format is "r" or "R" or "u"
        ? UtcDateTime.ToString(format)
        : DateTimeText.Format(DateTime, string.IsNullOrEmpty(format) ? "MM/dd/yyyy HH:mm:ss zzz" : format, Offset);
}

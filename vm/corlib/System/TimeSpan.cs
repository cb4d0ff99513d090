using Hoist;

namespace System;

public readonly struct TimeSpan : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, ISpanFormattable,
    ISpanParsable<TimeSpan>, ITextParsable<TimeSpan>
{
    public const long NanosecondsPerTick = 100;
    public const long TicksPerMicrosecond = 10;
    public const long TicksPerMillisecond = 1000 * TicksPerMicrosecond;
    public const long TicksPerSecond = 1000 * TicksPerMillisecond;
    public const long TicksPerMinute = 60 * TicksPerSecond;
    public const long TicksPerHour = 60 * TicksPerMinute;
    public const long TicksPerDay = 24 * TicksPerHour;
    public const long MillisecondsPerSecond = 1000;
    public const long MillisecondsPerMinute = 60 * MillisecondsPerSecond;
    public const long MillisecondsPerHour = 60 * MillisecondsPerMinute;
    public const long MillisecondsPerDay = 24 * MillisecondsPerHour;
    public const long SecondsPerMinute = 60;
    public const long SecondsPerHour = 3600;
    public const long SecondsPerDay = 86400;
    public const long MinutesPerHour = 60;
    public const long MinutesPerDay = 24 * MinutesPerHour;
    public const int HoursPerDay = 24;

    private const string TooLong = "TimeSpan overflowed because the duration is too long.";

    public static readonly TimeSpan Zero;
    public static readonly TimeSpan MaxValue = new TimeSpan(long.MaxValue);
    public static readonly TimeSpan MinValue = new TimeSpan(long.MinValue);

    private readonly long _ticks;

    public TimeSpan(long ticks) => _ticks = ticks;
    public TimeSpan(int hours, int minutes, int seconds) => _ticks = Sum(0, hours, minutes, seconds, 0, 0);
    public TimeSpan(int days, int hours, int minutes, int seconds) => _ticks = Sum(days, hours, minutes, seconds, 0, 0);
    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds) =>
        _ticks = Sum(days, hours, minutes, seconds, milliseconds, 0);
    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds, int microseconds) =>
        _ticks = Sum(days, hours, minutes, seconds, milliseconds, microseconds);

    // The estimate finds a sum that is out of range; one that is in range is exact even if its terms wrap.
    private static long Sum(long days, long hours, long minutes, long seconds, long milliseconds, long microseconds)
    {
        double estimate = ((((days * 24.0 + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds) * 1000 + microseconds;
        long exact = ((((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds) * 1000 + microseconds;
        const long Limit = long.MaxValue / TicksPerMicrosecond;
        if (estimate > 2.0 * Limit || estimate < -2.0 * Limit || exact > Limit || exact < -Limit)
            Throw.OutOfRange(null, TooLong);
        return exact * TicksPerMicrosecond;
    }

    private static TimeSpan FromRealTicks(double ticks)
    {
        if (!(ticks >= long.MinValue && ticks <= long.MaxValue))
            Throw.Overflow(TooLong);
        return new TimeSpan(ticks == long.MaxValue ? long.MaxValue : (long)ticks);
    }

    private static double Number(double value, string name)
    {
        if (double.IsNaN(value))
            Throw.Argument("TimeSpan does not accept floating point Not-a-Number values.", name);
        return value;
    }

    public long Ticks => _ticks;
    public int Days => (int)(_ticks / TicksPerDay);
    public int Hours => (int)(_ticks / TicksPerHour % 24);
    public int Minutes => (int)(_ticks / TicksPerMinute % 60);
    public int Seconds => (int)(_ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(_ticks / TicksPerMillisecond % 1000);
    public int Microseconds => (int)(_ticks / TicksPerMicrosecond % 1000);
    public int Nanoseconds => (int)(_ticks % TicksPerMicrosecond * NanosecondsPerTick);
    public double TotalDays => (double)_ticks / TicksPerDay;
    public double TotalHours => (double)_ticks / TicksPerHour;
    public double TotalMinutes => (double)_ticks / TicksPerMinute;
    public double TotalSeconds => (double)_ticks / TicksPerSecond;
    public double TotalMilliseconds =>
        Math.Clamp((double)_ticks / TicksPerMillisecond, long.MinValue / TicksPerMillisecond,
            long.MaxValue / TicksPerMillisecond);
    public double TotalMicroseconds => (double)_ticks / TicksPerMicrosecond;
    public double TotalNanoseconds => (double)_ticks * NanosecondsPerTick;

    public static TimeSpan FromTicks(long value) => new TimeSpan(value);
    public static TimeSpan FromDays(double value) => FromRealTicks(Number(value, null) * TicksPerDay);
    public static TimeSpan FromHours(double value) => FromRealTicks(Number(value, null) * TicksPerHour);
    public static TimeSpan FromMinutes(double value) => FromRealTicks(Number(value, null) * TicksPerMinute);
    public static TimeSpan FromSeconds(double value) => FromRealTicks(Number(value, null) * TicksPerSecond);
    public static TimeSpan FromMilliseconds(double value) => FromRealTicks(Number(value, null) * TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(double value) => FromRealTicks(Number(value, null) * TicksPerMicrosecond);
    public static TimeSpan FromDays(int days) => FromDays(days, 0);
    public static TimeSpan FromHours(int hours) => FromHours(hours, 0);
    public static TimeSpan FromMinutes(long minutes) => FromMinutes(minutes, 0);
    public static TimeSpan FromSeconds(long seconds) => FromSeconds(seconds, 0);
    public static TimeSpan FromMilliseconds(long milliseconds) => FromMilliseconds(milliseconds, 0);
    public static TimeSpan FromMicroseconds(long microseconds) => FromMilliseconds(0, microseconds);
    public static TimeSpan FromDays(int days, int hours = 0, long minutes = 0, long seconds = 0, long milliseconds = 0,
        long microseconds = 0) =>
        new TimeSpan(Sum(days, hours, minutes, seconds, milliseconds, microseconds));
    public static TimeSpan FromHours(int hours, long minutes = 0, long seconds = 0, long milliseconds = 0,
        long microseconds = 0) =>
        new TimeSpan(Sum(0, hours, minutes, seconds, milliseconds, microseconds));
    public static TimeSpan FromMinutes(long minutes, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        new TimeSpan(Sum(0, 0, minutes, seconds, milliseconds, microseconds));
    public static TimeSpan FromSeconds(long seconds, long milliseconds = 0, long microseconds = 0) =>
        new TimeSpan(Sum(0, 0, 0, seconds, milliseconds, microseconds));
    public static TimeSpan FromMilliseconds(long milliseconds, long microseconds) =>
        new TimeSpan(Sum(0, 0, 0, 0, milliseconds, microseconds));

    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2)
    {
        long sum = t1._ticks + t2._ticks;
        if (((sum ^ t1._ticks) & (sum ^ t2._ticks)) < 0)
            Throw.Overflow(TooLong);
        return new TimeSpan(sum);
    }

    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2)
    {
        long difference = t1._ticks - t2._ticks;
        if (((t1._ticks ^ t2._ticks) & (t1._ticks ^ difference)) < 0)
            Throw.Overflow(TooLong);
        return new TimeSpan(difference);
    }

    public static TimeSpan operator -(TimeSpan t)
    {
        if (t._ticks == long.MinValue)
            Throw.Overflow("Negating the minimum value of a twos complement number is invalid.");
        return new TimeSpan(-t._ticks);
    }

    public static TimeSpan operator +(TimeSpan t) => t;
    public static TimeSpan operator *(TimeSpan timeSpan, double factor) =>
        FromRealTicks(Math.Round(timeSpan._ticks * Number(factor, nameof(factor))));
    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;
    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) =>
        FromRealTicks(Math.Round(timeSpan._ticks / Number(divisor, nameof(divisor))));
    public static double operator /(TimeSpan t1, TimeSpan t2) => (double)t1._ticks / t2._ticks;
    public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1._ticks == t2._ticks;
    public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1._ticks != t2._ticks;
    public static bool operator <(TimeSpan t1, TimeSpan t2) => t1._ticks < t2._ticks;
    public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1._ticks <= t2._ticks;
    public static bool operator >(TimeSpan t1, TimeSpan t2) => t1._ticks > t2._ticks;
    public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1._ticks >= t2._ticks;

    public TimeSpan Add(TimeSpan ts) => this + ts;
    public TimeSpan Subtract(TimeSpan ts) => this - ts;
    public TimeSpan Multiply(double factor) => this * factor;
    public TimeSpan Divide(double divisor) => this / divisor;
    public double Divide(TimeSpan ts) => this / ts;
    public TimeSpan Negate() => -this;

    public TimeSpan Duration()
    {
        if (_ticks == long.MinValue)
            Throw.Overflow("The duration cannot be returned for TimeSpan.MinValue because the absolute value of TimeSpan.MinValue exceeds the value of TimeSpan.MaxValue.");
        return _ticks < 0 ? -this : this;
    }

    public static int Compare(TimeSpan t1, TimeSpan t2) => t1._ticks.CompareTo(t2._ticks);
    public static bool Equals(TimeSpan t1, TimeSpan t2) => t1 == t2;
    public int CompareTo(TimeSpan value) => Compare(this, value);
    public int CompareTo(object value) =>
        value is TimeSpan other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(TimeSpan));
    public bool Equals(TimeSpan obj) => this == obj;
    public override bool Equals(object value) => value is TimeSpan other && this == other;
    public override int GetHashCode() => _ticks.GetHashCode();

    public override string ToString() => TimeSpanText.Format(this, null);
    public string ToString(string format) => TimeSpanText.Format(this, format);
    public string ToString(string format, IFormatProvider formatProvider) => TimeSpanText.Format(this, format);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider formatProvider = null) =>
        ToString(format.ToString()).TryWrite(destination, out charsWritten);

    public static TimeSpan Parse(string s) => Parse(s, null);
    public static bool TryParse(string s, out TimeSpan result) => TryParse(s, null, out result);
    public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) =>
        TimeSpanText.TryParse(input ?? "", out result, out _);

    public static TimeSpan Parse(string input, IFormatProvider formatProvider)
    {
        if (TimeSpanText.TryParse(input ?? throw new ArgumentNullException(nameof(input)), out TimeSpan result, out bool overflows))
            return result;
        if (overflows)
            Throw.Overflow("The TimeSpan string '" + input +
                "' could not be parsed because at least one of the numeric components is out of range or contains too many digits.");
        throw new FormatException("String '" + input + "' was not recognized as a valid TimeSpan.");
    }
}

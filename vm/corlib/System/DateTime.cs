using System.Globalization;
using Hoist;

namespace System;

public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

public enum DateTimeKind { Unspecified, Utc, Local }

public readonly struct DateTime
    : IComparable, IComparable<DateTime>, IEquatable<DateTime>, IConvertible, ISpanFormattable, IBuiltInConvertible,
    ISpanParsable<DateTime>, ITextParsable<DateTime>
{
    private const long MaxTicks = 3652059 * TimeSpan.TicksPerDay - 1;
    private const long UnixEpochTicks = 719162 * TimeSpan.TicksPerDay;
    private const int KindShift = 62;
    private const string Unrepresentable = "The added or subtracted value results in an un-representable DateTime.";

    public static readonly DateTime MinValue;
    public static readonly DateTime MaxValue = new DateTime(MaxTicks);
    public static readonly DateTime UnixEpoch = new DateTime(UnixEpochTicks, DateTimeKind.Utc);

    // The ticks, with the kind in the top two bits.
    private readonly ulong _data;

    public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }
    public DateTime(int year, int month, int day) : this(year, month, day, 0, 0, 0) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second)
        : this(year, month, day, hour, minute, second, 0) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, 0, kind) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond)
        : this(year, month, day, hour, minute, second, millisecond, DateTimeKind.Unspecified) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
        : this(TicksOfDate(year, month, day) + TicksOfTime(hour, minute, second, millisecond), kind) { }

    public DateTime(DateOnly date, TimeOnly time) : this(date, time, DateTimeKind.Unspecified) { }
    public DateTime(DateOnly date, TimeOnly time, DateTimeKind kind) : this(date.DayNumber * TimeSpan.TicksPerDay + time.Ticks, kind) { }

    public DateTime(long ticks, DateTimeKind kind)
    {
        if ((ulong)ticks > MaxTicks)
            Throw.OutOfRange(nameof(ticks), "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
        if ((uint)kind > (uint)DateTimeKind.Local)
            Throw.Argument("Invalid DateTimeKind value.", nameof(kind));
        _data = (ulong)ticks | (ulong)kind << KindShift;
    }

    // The calendar

    public static bool IsLeapYear(int year)
    {
        if (year < 1 || year > 9999)
            Throw.OutOfRange(nameof(year), "Year must be between 1 and 9999.");
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static int DaysInMonth(int year, int month)
    {
        if (month < 1 || month > 12)
            throw new ArgumentOutOfRangeException(nameof(month), month, "Month must be between one and twelve.");
        bool isLeap = IsLeapYear(year);
        return month == 2 ? (isLeap ? 29 : 28) : month is 4 or 6 or 9 or 11 ? 30 : 31;
    }

    private static int DaysBefore(int year) => (year - 1) * 365 + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;

    // Were February 30 days long, the months would average 367/12.
    private static int DaysBefore(int month, bool isLeap) => (367 * month - 362) / 12 - (month <= 2 ? 0 : isLeap ? 1 : 2);

    private static long TicksOfDate(int year, int month, int day)
    {
        if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > DaysInMonth(year, month))
            Throw.OutOfRange(null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        return (DaysBefore(year) + DaysBefore(month, IsLeapYear(year)) + day - 1) * TimeSpan.TicksPerDay;
    }

    internal static long TicksOfTime(int hour, int minute, int second, int millisecond)
    {
        if ((uint)hour > 23 || (uint)minute > 59 || (uint)second > 59)
            Throw.OutOfRange(null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        if ((uint)millisecond > 999)
            Throw.OutOfRange(nameof(millisecond), "Valid values are between 0 and 999, inclusive.");
        return (((hour * 60 + minute) * 60 + second) * 1000 + millisecond) * TimeSpan.TicksPerMillisecond;
    }

    private int DayNumber => (int)(Ticks / TimeSpan.TicksPerDay);

    // Counts in years that start in March, so that a leap day comes last and every five months have 153 days.
    private (int Year, int Month, int Day) Parts
    {
        get
        {
            const uint DaysSinceMarch = 306, DaysIn400Years = 146097, DaysIn4Years = 1461;
            uint quarters = 4 * ((uint)DayNumber + DaysSinceMarch) + 3, century = quarters / DaysIn400Years;
            quarters = quarters % DaysIn400Years | 3;
            uint year = 100 * century + quarters / DaysIn4Years, fifths = 5 * (quarters % DaysIn4Years / 4) + 2;
            int month = (int)(fifths / 153) + 3, day = (int)(fifths % 153 / 5) + 1;
            return month <= 12 ? ((int)year, month, day) : ((int)year + 1, month - 12, day);
        }
    }

    public long Ticks => (long)(_data << 2 >> 2);
    public DateTimeKind Kind => (DateTimeKind)(_data >> KindShift);
    public int Year => Parts.Year;
    public int Month => Parts.Month;
    public int Day => Parts.Day;
    public int DayOfYear => DayNumber - DaysBefore(Year) + 1;
    public DayOfWeek DayOfWeek => (DayOfWeek)((DayNumber + 1) % 7);
    public DateTime Date => new DateTime(DayNumber * TimeSpan.TicksPerDay, Kind);
    public TimeSpan TimeOfDay => new TimeSpan(Ticks % TimeSpan.TicksPerDay);
    public int Hour => TimeOfDay.Hours;
    public int Minute => TimeOfDay.Minutes;
    public int Second => TimeOfDay.Seconds;
    public int Millisecond => TimeOfDay.Milliseconds;
    public int Microsecond => TimeOfDay.Microseconds;
    public int Nanosecond => TimeOfDay.Nanoseconds;

    public void Deconstruct(out int year, out int month, out int day) => (year, month, day) = Parts;
    public void Deconstruct(out DateOnly date, out TimeOnly time) => (date, time) = (DateOnly.FromDateTime(this), TimeOnly.FromDateTime(this));

    // The clock and the time zone

    public static DateTime UtcNow =>
        new DateTime(UnixEpochTicks + Native.CalendarNanoseconds() / TimeSpan.NanosecondsPerTick, DateTimeKind.Utc);
    public static DateTime Now => UtcNow.ToLocalTime();
    public static DateTime Today => Now.Date;

    private static long OffsetAt(long utcTicks) =>
        Native.LocalTimeOffset((utcTicks - UnixEpochTicks) / TimeSpan.TicksPerSecond) * TimeSpan.TicksPerSecond;

    internal TimeSpan OffsetAsLocal() => new TimeSpan(OffsetAt(Ticks - OffsetAt(Ticks)));
    internal DateTime Shifted(long ticks, DateTimeKind kind) => new DateTime(Math.Clamp(Ticks + ticks, 0, MaxTicks), kind);

    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new DateTime(value.Ticks, kind);
    public DateTime ToLocalTime() => Kind == DateTimeKind.Local ? this : Shifted(OffsetAt(Ticks), DateTimeKind.Local);
    public DateTime ToUniversalTime() => Kind == DateTimeKind.Utc ? this : Shifted(-OffsetAsLocal().Ticks, DateTimeKind.Utc);

    // Arithmetic

    private DateTime Moved(long ticks, string name)
    {
        if ((ulong)(Ticks + ticks) > MaxTicks)
            Throw.OutOfRange(name, Unrepresentable);
        return new DateTime(Ticks + ticks, Kind);
    }

    // Whole units are added exactly, and the rest to a tick.
    private DateTime AddUnits(double value, long ticksPerUnit)
    {
        if (Math.Abs(value) > MaxTicks / ticksPerUnit)
            Throw.OutOfRange(nameof(value), "Value to add was out of range.");
        long whole = (long)value;
        return AddTicks(whole * ticksPerUnit + (long)((value - whole) * ticksPerUnit));
    }

    private DateTime InMonth(long monthNumber, string name)
    {
        if (monthNumber < 12 || monthNumber >= 10000 * 12)
            Throw.OutOfRange(name, Unrepresentable);
        int year = (int)(monthNumber / 12), month = (int)(monthNumber % 12) + 1;
        return new DateTime(TicksOfDate(year, month, Math.Min(Day, DaysInMonth(year, month))) + TimeOfDay.Ticks, Kind);
    }

    public DateTime Add(TimeSpan value) => Moved(value.Ticks, nameof(value));
    public DateTime AddTicks(long value) => Moved(value, nameof(value));
    public DateTime AddDays(double value) => AddUnits(value, TimeSpan.TicksPerDay);
    public DateTime AddHours(double value) => AddUnits(value, TimeSpan.TicksPerHour);
    public DateTime AddMinutes(double value) => AddUnits(value, TimeSpan.TicksPerMinute);
    public DateTime AddSeconds(double value) => AddUnits(value, TimeSpan.TicksPerSecond);
    public DateTime AddMilliseconds(double value) => AddUnits(value, TimeSpan.TicksPerMillisecond);
    public DateTime AddMicroseconds(double value) => AddUnits(value, TimeSpan.TicksPerMicrosecond);
    public DateTime AddMonths(int months) => months is < -120000 or > 120000
        ? throw new ArgumentOutOfRangeException(nameof(months), "Months value must be between +/-120000.")
        : InMonth(Year * 12 + Month - 1 + months, nameof(months));
    public DateTime AddYears(int value) => value is < -10000 or > 10000
        ? throw new ArgumentOutOfRangeException(nameof(value), "Years value must be between +/-10000.")
        : InMonth((Year + value) * 12 + Month - 1, nameof(value));
    public DateTime Subtract(TimeSpan value) => Moved(-value.Ticks, nameof(value));
    public TimeSpan Subtract(DateTime value) => this - value;

    public static DateTime operator +(DateTime d, TimeSpan t) => d.Moved(t.Ticks, nameof(t));
    public static DateTime operator -(DateTime d, TimeSpan t) => d.Moved(-t.Ticks, nameof(t));
    public static TimeSpan operator -(DateTime d1, DateTime d2) => new TimeSpan(d1.Ticks - d2.Ticks);
    public static bool operator ==(DateTime d1, DateTime d2) => d1.Ticks == d2.Ticks;
    public static bool operator !=(DateTime d1, DateTime d2) => d1.Ticks != d2.Ticks;
    public static bool operator <(DateTime t1, DateTime t2) => t1.Ticks < t2.Ticks;
    public static bool operator <=(DateTime t1, DateTime t2) => t1.Ticks <= t2.Ticks;
    public static bool operator >(DateTime t1, DateTime t2) => t1.Ticks > t2.Ticks;
    public static bool operator >=(DateTime t1, DateTime t2) => t1.Ticks >= t2.Ticks;

    public static int Compare(DateTime t1, DateTime t2) => t1.Ticks.CompareTo(t2.Ticks);
    public static bool Equals(DateTime t1, DateTime t2) => t1 == t2;
    public int CompareTo(DateTime value) => Compare(this, value);
    public int CompareTo(object value) =>
        value is DateTime other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(DateTime));
    public bool Equals(DateTime value) => this == value;
    public override bool Equals(object value) => value is DateTime other && this == other;
    public override int GetHashCode() => Ticks.GetHashCode();
    public TypeCode GetTypeCode() => TypeCode.DateTime;

    // Text

    public override string ToString() => DateTimeText.Format(this, null);
    public string ToString(string format) => DateTimeText.Format(this, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToLongDateString() => ToString("D");
    public string ToLongTimeString() => ToString("T");
    public string ToShortDateString() => ToString("d");
    public string ToShortTimeString() => ToString("t");
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString()).TryWrite(destination, out charsWritten);

    public static DateTime Parse(string s) => Parse(s, null, default);
    public static DateTime Parse(string s, IFormatProvider provider) => Parse(s, provider, default);
    public static DateTime Parse(string s, IFormatProvider provider, DateTimeStyles styles) =>
        DateTimeReading.Read(s, null, styles, nameof(DateTime)).ToDateTime(styles);
    public static DateTime ParseExact(string s, string format, IFormatProvider provider) => ParseExact(s, format, provider, default);
    public static DateTime ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style) =>
        DateTimeReading.Read(Check.NotNull(s, nameof(s)), Check.NotNull(format, nameof(format)), style, nameof(DateTime)).ToDateTime(style);
    public static DateTime ParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style) =>
        TryParseExact(Check.NotNull(s, nameof(s)), formats, provider, style, out DateTime result)
            ? result : throw new FormatException($"String '{s}' was not recognized as a valid DateTime.");

    public static bool TryParse(string s, out DateTime result) => TryRead(s, null, default, out result);
    public static bool TryParse(string s, IFormatProvider provider, out DateTime result) => TryParse(s, out result);
    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) => TryRead(s, null, styles, out result);
    public static bool TryParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryRead(s, format ?? "", style, out result);

    public static bool TryParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result)
    {
        result = default;
        foreach (string format in formats ?? [])
        {
            if (TryParseExact(s, format, provider, style, out result))
                return true;
        }
        return false;
    }

    private static bool TryRead(string s, string format, DateTimeStyles style, out DateTime result)
    {
        bool isRead = DateTimeReading.TryRead(s, format, style, out DateTimeReading reading);
        result = isRead ? reading.ToDateTime(style) : default;
        return isRead;
    }
}

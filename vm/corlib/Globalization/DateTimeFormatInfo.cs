// The names of the invariant calendar, and the options of parsing dates.
using Hoist;

namespace System.Globalization;

[Flags]
public enum DateTimeStyles
{
    None = 0,
    AllowLeadingWhite = 0x1,
    AllowTrailingWhite = 0x2,
    AllowInnerWhite = 0x4,
    AllowWhiteSpaces = 0x7,
    AdjustToUniversal = 0x10,
    AssumeLocal = 0x20,
    AssumeUniversal = 0x40,
    RoundtripKind = 0x80,
}

public sealed class DateTimeFormatInfo : IFormatProvider
{
    public static DateTimeFormatInfo InvariantInfo { get; } = new DateTimeFormatInfo();
    public static DateTimeFormatInfo CurrentInfo => InvariantInfo;

    public DayOfWeek FirstDayOfWeek => DayOfWeek.Sunday;
    public string[] DayNames => [.. DateTimeText.DayNames];
    public string[] AbbreviatedDayNames => Shortened(DayNames, 3);
    public string[] ShortestDayNames => Shortened(DayNames, 2);

    // Some calendars have a thirteenth month.
    public string[] MonthNames => [.. DateTimeText.MonthNames, ""];
    public string[] AbbreviatedMonthNames => Shortened(MonthNames, 3);

    private static string[] Shortened(string[] names, int length) =>
        Array.ConvertAll(names, name => name.Length == 0 ? "" : name[..length]);

    private static string Pick(string[] names, int number, int first, string name) => (uint)(number - first) < names.Length
        ? names[number - first]
        : throw new ArgumentOutOfRangeException(name, number,
            $"Valid values are between {first} and {first + names.Length - 1}, inclusive.");

    public string GetDayName(DayOfWeek dayofweek) => Pick(DayNames, (int)dayofweek, 0, nameof(dayofweek));
    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => Pick(AbbreviatedDayNames, (int)dayofweek, 0, nameof(dayofweek));
    public string GetMonthName(int month) => Pick(MonthNames, month, 1, nameof(month));
    public string GetAbbreviatedMonthName(int month) => Pick(AbbreviatedMonthNames, month, 1, nameof(month));

    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;
}

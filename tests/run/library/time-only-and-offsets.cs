// Times of day, moments with offsets, and parsing through the generic interfaces.
using System.Globalization;

var (open, close) = (new TimeOnly(22, 0), TimeOnly.Parse("6:30 AM"));
Console.WriteLine($"{open} {close:T} {close - open} {open.AddHours(3.5, out int days):h:mm tt} {days} {open.AddMinutes(-1400, out days):o} {days}");
Console.WriteLine($"{new TimeOnly(1, 0).IsBetween(open, close)} {new TimeOnly(12, 0).IsBetween(open, close)} {TimeOnly.TryParse("2024-01-01", out _)}");

var date = DateOnly.ParseExact("2024-02-29", "o");
Console.WriteLine($"{date.ToDateTime(close):s} {DateOnly.TryParse("10:30", out _)} {DateOnly.ParseExact("01/02/2003 04:05", "g"):D}");

var moment = DateTimeOffset.Parse("2021-01-31T07:08:09+02:00");
Console.WriteLine($"{moment.AddMonths(1):o} {moment.ToOffset(TimeSpan.FromHours(-8))} {moment.Subtract(DateTimeOffset.UnixEpoch).Days} {DateTimeOffset.MaxValue:u}");
Console.WriteLine(DateTime.Parse("2021-05-06T07:08:09Z", null, DateTimeStyles.RoundtripKind).ToString("o"));

Console.WriteLine($"{Read<bool>("true")} {Read<char>("x")} {Read<string>("s")} {Read<TimeSpan>("1:02")} {Read<DateOnly>("2020-03-04")} {Read<Guid>("no")}");
Console.WriteLine($"{Version.TryParse("1.2.3", out Version version)} {version} {Version.TryParse("1.x", out _)}");

foreach (Action fault in new Action[]
{
    () => new TimeOnly(24, 0), () => DateOnly.Parse("10:30"), () => open.ToString("yyyy"), () => date.ToString("HH"),
    () => new DateTimeOffset(DateTime.UnixEpoch, TimeSpan.FromHours(1)),
})
{
    try { fault(); }
    catch (Exception error) { Console.WriteLine(error.Message); }
}

static string Read<T>(string text) where T : ISpanParsable<T> => T.TryParse(text.AsSpan(), null, out T value) ? $"{T.Parse(text, null)}={value}" : "no";

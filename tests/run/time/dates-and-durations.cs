// DateTime and TimeSpan: the calendar, arithmetic, formats, parsing and errors.
using System.Globalization;
void Try(Func<object> action) { try { Console.WriteLine(action()); } catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); } }
long sum = 0;
for (var day = DateTime.MinValue; day.Year < 9990; day = day.AddDays(day.Year % 400 < 3 ? 1 : 997))
    sum = sum * 31 + day.Year + day.Month * 7 + day.Day * 3 + day.DayOfYear + (int)day.DayOfWeek + new DateTime(day.Year, day.Month, day.Day).Ticks;
Console.WriteLine(sum + " " + DateTime.MaxValue.ToString("o") + " " + DateTime.UnixEpoch.ToString("O"));
var date = new DateTime(2024, 2, 29, 13, 5, 9, 40);
foreach (string format in new[] { "", "d", "D", "f", "F", "g", "m", "r", "s", "t", "T", "u", "y", "yy-M-d h:m:s tt", "%d", "ddd MMM \\d 'at' H.FFF", "ss.FFFFFFF", "ss.F", "yyyyy g", "q", "'x" })
    Try(() => date.ToString(format));
Console.WriteLine($"{date.AddYears(1):d} {date.AddMonths(-12):d} {date.AddDays(1.5)} {date - date.Date} {date.AddHours(-0.25):T}");
foreach (string text in new[] { "2024-02-29", "2/3/2021 4:05 PM", "March 7, 2009 7:30pm", "7 Mar 2009", "2020-01-02T03:04:05.678", "Monday, 01 January 2001", "12/31/99", "2023-02-29", "soon", "2020/5/6 12 AM" })
    Try(() => DateTime.Parse(text).ToString("o"));
Try(() => DateTime.ParseExact("20200102 0304", "yyyyMMdd HHmm", CultureInfo.InvariantCulture));
Try(() => new DateTime(2023, 2, 29));
Try(() => new DateTime(2023, 2, 2, 24, 0, 0));
Try(() => DateTime.MaxValue.AddDays(1));
Try(() => DateTime.DaysInMonth(2020, 13));
Try(() => date.AddYears(9000));
foreach (var span in new[] { TimeSpan.Zero, TimeSpan.FromMinutes(90.5), -new TimeSpan(3, 4, 5, 6, 70), TimeSpan.MinValue, TimeSpan.FromMilliseconds(1500) * 1.5 })
    Console.WriteLine($@"{span} {span:g} {span:G} {span:hh\:mm\.ff} {span.TotalHours} {span.TotalMilliseconds} {span.Milliseconds}");
foreach (string text in new[] { "6", "6:12", "-6:12:14", "6.12:14:45.5", "6:12:14:45", "24:00:00", "1:60", "1.2", "" })
    Try(() => TimeSpan.Parse(text));
Try(() => TimeSpan.FromSeconds(double.NaN));
Try(() => TimeSpan.FromDays(1e20));
Try(() => TimeSpan.FromSeconds(long.MaxValue));
Try(() => TimeSpan.MaxValue + TimeSpan.FromTicks(1));
Try(() => TimeSpan.Zero.ToString("hh:mm"));
var watch = System.Diagnostics.Stopwatch.StartNew();
watch.Stop();
Console.WriteLine($"{watch.IsRunning} {watch.Elapsed >= TimeSpan.Zero} {watch.ElapsedTicks == watch.ElapsedTicks}");

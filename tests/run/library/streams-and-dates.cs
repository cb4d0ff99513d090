// Memory streams, dates with styles and offsets, and collections that announce changes.
using System.Buffers;
using System.Collections.ObjectModel;
using System.Globalization;
using System.Runtime.Serialization;
using System.Text;

T(() => Written(writer => writer.WriteLine("é{0}", 1), null));
T(() => Written(writer => writer.Write('a'), Encoding.UTF8));
T(() => new StreamReader(new MemoryStream([0xEF, 0xBB, 0xBF, 0x61, 13, 10, 0xC3, 0xA9])).ReadLine());
T(() => { var stream = new MemoryStream(); stream.Dispose(); return stream.Length; });
T(() => { var reader = new StreamReader(new MemoryStream()); reader.Dispose(); return reader.ReadToEnd(); });
T(() => { var writer = new StreamWriter(new MemoryStream()); writer.Dispose(); writer.Write("a"); return 0; });
T(() => { var stream = new MemoryStream(); stream.Position = 2; stream.WriteByte(7); stream.Seek(-1, SeekOrigin.End); return stream.ReadByte() + " " + stream.ReadByte() + " " + stream.Length; });
T(() => { new MemoryStream(new byte[1]).Write([1, 2], 0, 2); return 0; });
T(() => ArrayPool<int>.Shared.Rent(1).Length + " " + ArrayPool<int>.Shared.Rent(17).Length + " " + ArrayPool<int>.Shared.Rent(0).Length);
T(() => { var log = ""; var items = new ObservableCollection<int> { 1 }; items.CollectionChanged += (_, e) => log += $"{e.Action} {e.NewItems?[0]}@{e.NewStartingIndex} {e.OldItems?[0]}@{e.OldStartingIndex}; "; items.Add(2); items[0] = 3; items.Move(0, 1); items.RemoveAt(0); items.Clear(); return log; });
T(() => CultureInfo.CurrentCulture.DateTimeFormat.GetMonthName(2) + DateTimeFormatInfo.InvariantInfo.AbbreviatedDayNames[3] + DateTimeFormatInfo.InvariantInfo.MonthNames.Length);
T(() => DateTimeFormatInfo.InvariantInfo.GetMonthName(14));
T(() => DateTime.TryParseExact("20240229", "yyyyMMdd", null, DateTimeStyles.None, out DateTime date) + " " + date + DateTime.TryParseExact("20230229", "yyyyMMdd", null, DateTimeStyles.None, out _));
T(() => DateTime.Parse("2024-01-02T03:04:05+02:00", null, DateTimeStyles.AdjustToUniversal).ToString("o"));
T(() => DateTime.Parse("2024-01-02 03:04", null, DateTimeStyles.AssumeUniversal | DateTimeStyles.AdjustToUniversal).ToString("o"));
T(() => $"{new DateOnly(2024, 1, 31).AddMonths(1)} {new DateOnly(2024, 1, 31):O} {DateOnly.Parse("2001-02-03"):D} {new DateOnly(2024, 1, 31).DayNumber}");
T(() => $"{new DateTimeOffset(2024, 1, 2, 3, 4, 5, TimeSpan.FromHours(-5.5))} {DateTimeOffset.FromUnixTimeSeconds(86400).ToOffset(TimeSpan.FromHours(1)):o}");
T(() => new DateTimeOffset(1969, 12, 31, 23, 59, 59, TimeSpan.Zero).ToUnixTimeMilliseconds());
T(() => new Custom().Message);

static void T(Func<object> f, [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
{
    string text;
    try
    {
        object value = f();
        text = value is Array array ? "[" + string.Join("|", array.Cast<object>()) + "]" : value?.ToString() ?? "null";
    }
    catch (Exception e)
    {
        text = e.GetType().Name + ": " + e.Message.Replace("\n", " / ");
    }
    Console.WriteLine($"{line}: {text}");
}

static byte[] Written(Action<StreamWriter> write, Encoding encoding)
{
    var stream = new MemoryStream();
    using (var writer = new StreamWriter(stream, encoding))
        write(writer);
    return stream.ToArray();
}

[Serializable]
class Custom : Exception
{
    public Custom() { }
    protected Custom(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

// Interpolated strings become strings, FormattableStrings and handlers that may skip their holes.
using System.Runtime.CompilerServices;
using System.Text;
int n = 42; string s = "s", none = null;
const string name = "x", constant = $"{name}-{nameof(n)}";
Console.WriteLine($"{n,5}|{n,-5:X}|{{{s}}}|{none}|{null}|{(n > 1 ? "a" : "b")}|{constant}|{"abc".AsSpan(1)}|{$"{n}" + $"{s}"}");
Console.WriteLine($"{none}" == "" && $"" == "" && $"{s}{s}" == "ss");
FormattableString formattable = $"a{n:D3}b{{{s,2}";
IFormattable other = $"{n}";
Console.WriteLine($"{formattable.Format} {formattable.ArgumentCount} {formattable} {other.ToString(null, null)}");
Console.WriteLine(new StringBuilder().Append($"{n}:{s}").AppendLine($" {1.5:F2}").ToString());
var log = new Log { Level = 2 };
log.Write(1, $"skipped {n++}");
log.Write(3, $"kept {n++} {s:upper}");
log.Write(3, $"{n}" + $" joined");
Console.WriteLine(n + " " + Pick($"a") + Pick($"{n}") + 1 + 'c' + 2.5 + null + true + DayOfWeek.Monday + (int?)null);
partial class Program { static string Pick(string s) => "string"; static string Pick(ref DefaultInterpolatedStringHandler h) => "handler"; }
class Log
{
    public int Level;
    public void Write(int level, [InterpolatedStringHandlerArgument("", "level")] Line line) => Console.WriteLine(line.Text ?? "-");
}
[InterpolatedStringHandler]
struct Line
{
    public string Text;
    public Line(int length, int count, Log log, int level, out bool enabled) { enabled = level >= log.Level; if (enabled) Text = $"[{length},{count}]"; }
    public void AppendLiteral(string s) => Text += s;
    public void AppendFormatted<T>(T value, string format = null) => Text += format == "upper" ? value.ToString().ToUpper() : value.ToString();
}

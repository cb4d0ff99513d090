using System.Runtime.CompilerServices;
[InterpolatedStringHandler]
struct Lazy
{
    public string Text;
    public Lazy(int literal, int holes, bool enabled, out bool wanted) { wanted = enabled; Text = ""; }
    public void AppendLiteral(string s) => Text += s;
    public bool AppendFormatted2() => true;
    public void AppendFormatted<T>(T value) => Text += value is Func<int> f ? f() : value;
}
class Program
{
    static string Log(bool enabled, [InterpolatedStringHandlerArgument("enabled")] Lazy text) => text.Text;
    static IEnumerable<string> Lines(int n) { yield return Log(n > 0, $"a{n++}b{() => n}"); yield return Log(false, $"{n++}"); yield return $"{n,3}|{$"{(n > 1 ? "big" : "small")}"}"; }
    static void Main()
    {
        int x = 1;
        FormattableString later = $"{x++} {new Func<int>(() => x)()}";
        Console.WriteLine(string.Join("/", Lines(1)) + later.Format + later);
    }
}

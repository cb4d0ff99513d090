enum Level : long { Low = -1, Mid, High = Mid + Far.Step, Top }
[Flags] enum Access : byte { None, Read = 1, Write = Read << 1, All = Read | Write }
class Far { public const int Step = Near.Base * 2; }
class Near
{
    public const int Base = 21;
    public const decimal Price = 1.50m;
    public const string Name = "n" + nameof(Base), Nothing = null;
    public const float Ratio = 1f / 3;
    public const ulong Big = ulong.MaxValue;
    public const char Letter = (char)('a' + 1);
}
class Program
{
    static void Show(decimal d = Near.Price, Level l = Level.Top, int? n = 4, string s = Near.Nothing,
                     DateTime t = default, double x = 1, object o = null, Access? a = Access.All, nint z = -2)
        => Console.WriteLine($"{d} {l} {n} {s ?? "null"} {t.Ticks} {x} {o == null} {a} {z}");
    static void Main()
    {
        Console.WriteLine((long)Level.Top + " " + Level.Mid + " " + (Access)3 + " " + (Access)7);
        Console.WriteLine(Near.Name + Near.Ratio + Near.Big + Near.Letter + decimal.MaxValue + int.MinValue + Math.PI);
        Show();
        Show(n: null, s: "s");
    }
}

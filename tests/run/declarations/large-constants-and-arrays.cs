class Program
{
    const long Big = 1L << 40; const uint U = 0xFFFFFFFF; const double Tiny = double.Epsilon, NegZero = -0.0; const decimal D = 79228162514264337593543950335m, E = -0.000m;
    static readonly double[] Reals = { 0, NegZero, Tiny, double.NaN }; static readonly decimal[] Money = { 0, 1.0m, E };
    static readonly bool[,] Grid = { { true, false }, { false, true } }; static readonly DayOfWeek[] Days = { DayOfWeek.Monday, 0, DayOfWeek.Friday, (DayOfWeek)9 };
    static readonly object[] Mixed = { 0, 0.0, false, '\0', null, "" }; static readonly int?[] Maybe = { 0, null }; static readonly ulong[] Wide = { U, ulong.MaxValue, 1, 2 };
    static ReadOnlySpan<byte> Bytes => new byte[] { 1, 2, 3 }; static ReadOnlySpan<byte> Text => "hi"u8;
    static void Main()
    {
        nuint n = U; nint m = -5; long l = U; float f = 16777217;
        Console.WriteLine($"{Big} {n} {m} {l} {f} {D} {E} {1 / Reals[1]} {string.Join(",", Money)} {Grid[1, 1]} {string.Join(",", Days)} {Mixed.Count(x => x != null)} {Maybe[0].HasValue} {Wide[0]} {Bytes[2]} {Text.Length}");
        Console.WriteLine(new[] { NegZero, 0 }[0].ToString() + new int[0, 2].Length + new string[2u].Length + new byte[3L, 1].GetLength(0) + new int[][,] { new int[1, 2] }[0].Length);
    }
}

// Decimal arithmetic at run time: scales, rounding, conversions and overflow.
decimal[] values = [1.10m, -2.5m, 3m, 0.0000001m, 79228162514264337593543950335m];
foreach (decimal a in values)
{
    foreach (decimal b in values)
        Console.WriteLine($"{Try(() => a + b)} {Try(() => a * b)} {Try(() => a / b)} {a % b} {a.CompareTo(b)}");
    Console.WriteLine($"{Math.Round(a)} {Math.Round(a, MidpointRounding.AwayFromZero)} {Math.Floor(a)} {(double)a}");
    Console.WriteLine($"{Try(() => (int)a)} {Try(() => (ulong)a)} {a.GetHashCode()} {decimal.Parse(a.ToString()) == a}");
}
foreach (double real in new[] { 0.1, 1.0 / 3, 1e-30, 123456789012345678, 1e29, double.NaN })
    Console.WriteLine($"{Try(() => (decimal)real)} {Try(() => (decimal)(float)real)}");
Console.WriteLine(Try(() => values[0] / (values[2] - 3)));

static string Try(Func<object> compute)
{
    try { return compute().ToString(); }
    catch (ArithmeticException error) { return error.Message; }
}

// Many numbers in many formats, and many texts in many styles.
using System.Globalization;

string[] formats = { null, "G3", "g17", "F0", "F2", "N1", "E2", "e0", "P1", "C", "R", "D5", "x", "B", "0.##", "#,##0.00;(#);zero", "00.0E+0", "#.#%", "0,,.0'M'", "#", "(###) ###-####", ".00", "Z" };
IFormattable[] values =
{
    0, -7, 1234567, long.MinValue, ulong.MaxValue, (sbyte)-1, 0.0, -0.0, 0.125, 2.5, -0.001, 1e15, 1e16, 123456789012345678.0, 1e-5, 0.1 + 0.2, 999.9996, double.NaN,
    1e7f, 1e8f, 1e9f, 0.1f, 16777216f, 0m, -0.004m, 2.500m, 1234567.895m, 0.00001m, decimal.MaxValue,
};
foreach (IFormattable value in values)
    Console.WriteLine(string.Join(" | ", formats.Select(format => Try(() => value.ToString(format, null)))));

string[] texts = { "", " 12 ", "+5", "-0", "1,234", "1.0", "1.5", "1e3", "(4)", "7-", "ff", "2147483648", "-2147483648", ".5", "5.", "1e400", "-infinity", "1e-30", "0.10", "1 2" };
foreach (NumberStyles style in new[] { NumberStyles.Integer, NumberStyles.Float, NumberStyles.Any, NumberStyles.HexNumber })
{
    Console.WriteLine(string.Join(" | ", texts.Select(text => Try(() => int.Parse(text, style)))));
    Console.WriteLine(string.Join(" | ", texts.Select(text => Try(() => byte.Parse(text, style)))));
    Console.WriteLine(string.Join(" | ", texts.Select(text => Try(() => double.Parse(text, style)))));
    Console.WriteLine(string.Join(" | ", texts.Select(text => Try(() => decimal.Parse(text, style)))));
}

var random = new Random(1);
long digest = 0;
for (int i = 0; i < 3000; i++)
{
    double real = i % 2 == 0 ? BitConverter.Int64BitsToDouble(random.NextInt64()) : random.NextDouble() * Math.Pow(10, i % 41 - 20);
    foreach (char c in $"{real} {(float)real} {real:F3} {real:E5} {real:0.000#}")
        digest = digest * 31 + c;
}
Console.WriteLine(digest);

// The gap below a power of two is half the gap above it. .NET prints two of them a digit short.
for (int exponent = -1074; exponent < 1024; exponent++)
{
    if (exponent != -958 && exponent != -25 && double.Parse(Math.ScaleB(1, exponent).ToString()) != Math.ScaleB(1, exponent))
        Console.WriteLine($"2^{exponent} does not read back");
}

static string Try(Func<object> attempt)
{
    try
    {
        return attempt().ToString();
    }
    catch (Exception e)
    {
        return e.GetType().Name[..4];
    }
}

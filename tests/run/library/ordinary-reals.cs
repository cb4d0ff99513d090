// Doubles and floats of everyday sizes, whose digits are found in integer arithmetic: ties, powers of ten and two,
// and short decimals. Each line is a digest of one format.
var random = new Random(3);
var values = new List<double>();
for (int exponent = -24; exponent < 64; exponent++)
{
    double two = Math.ScaleB(1, exponent), ten = double.Parse("1e" + exponent / 3);
    values.AddRange([two, Math.BitDecrement(two), Math.BitIncrement(two), two * 3, ten, Math.BitDecrement(ten), Math.BitIncrement(ten)]);
}
for (int i = 0; i < 600; i++)
    values.AddRange([random.NextDouble() * Math.Pow(10, i % 30 - 12), random.Next(100000) / 1000.0, random.Next(4000) / 16.0]);
foreach (string format in new[] { "R", "F0", "F2", "F3", "F20", "E0", "E2", "G5", "G15", "G17", "E20", "P1", "0.00" })
{
    long digest = 0;
    foreach (double value in values)
    {
        string text = value.ToString(format) + " " + ((float)value).ToString(format);
        foreach (char c in text)
            digest = digest * 31 + c;
        if (format != "P1")
            digest += BitConverter.DoubleToInt64Bits(double.Parse(value.ToString(format)));
    }
    Console.WriteLine($"{format} {digest}");
}

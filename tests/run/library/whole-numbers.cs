// Rounding to whole numbers, at halves, at zeros of both signs, and where doubles run out of fractions.
double[] values = { 0, 5e-324, 0.49999999999999994, 0.5, 0.9999999999999999, 1, 1.5, 2.5, 2.6, 4503599627370495.5, 4503599627370497, 1e300, double.PositiveInfinity, double.NaN };
foreach (double value in values.Concat(values.Select(value => -value)))
{
    Console.WriteLine($"{value}: {Math.Floor(value)} {Math.Ceiling(value)} {Math.Truncate(value)} {Math.Round(value)} " +
        $"{Math.Round(value, MidpointRounding.AwayFromZero)} {MathF.Floor((float)value)} {MathF.Ceiling((float)value)}");
}

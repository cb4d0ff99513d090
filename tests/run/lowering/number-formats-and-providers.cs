using System.Globalization;
class Program
{
    static void Main()
    {
        var spaced = new NumberFormatInfo { NumberGroupSeparator = " ", NumberDecimalSeparator = ",", NegativeSign = "~", NumberGroupSizes = [3, 2] };
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.CurrencySymbol = "$";
        IFormattable[] values = [-1234567.891, 1234567, -0.001m, 2.50m, 0m, 1e-7f, ulong.MaxValue, (sbyte)-128];
        foreach (var value in values)
            Console.WriteLine(string.Join(" | ", new[] { null, "N2", "G3", "E1", "#,##0.0#", "0.0e+0", "0%;neg;nil" }.Select(f => value.ToString(f, spaced))) + " | " + value.ToString("C", culture));
        Console.WriteLine(double.Parse("~1 234,5", NumberStyles.Any, spaced) + " " + decimal.Parse(" 1,000.2500 ") + " " + decimal.Parse("(0.00)", NumberStyles.Any) + " " + int.Parse("1e3", NumberStyles.Float) + " " + decimal.Parse("0.12345678901234567890123456789012345"));
        Console.WriteLine(CultureInfo.CurrentCulture.TextInfo.ToTitleCase("the NASA rocket's mAIDEN-flight"));
        foreach (Func<object> bad in new Func<object>[] { () => NumberFormatInfo.InvariantInfo.NegativeSign = "x", () => byte.Parse("256"), () => decimal.Parse("1e30", NumberStyles.Float), () => 1.5.ToString("X"), () => new CultureInfo("fr-FR") })
            try { Console.WriteLine(bad()); } catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }
}

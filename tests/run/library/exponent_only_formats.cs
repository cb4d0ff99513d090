// An exponent with no digit placeholder, and powers of two, whose gaps are uneven.
foreach (string format in (string[])["E+0", ".E+0", "x.E0x", ".0E+0", "#.E+0"])
    foreach (double value in (double[])[0, 1234.5, -0.00567, 9.9])
        Console.WriteLine(value.ToString(format));
foreach (int power in (int[])[-24, -26, -957, -959])
    Console.WriteLine($"{Math.ScaleB(1, power)} {Math.ScaleB(-1, power):R} {Math.ScaleB(1, power):G17} {(float)Math.ScaleB(1, power)}");

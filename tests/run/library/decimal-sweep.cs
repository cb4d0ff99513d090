// Random operands of every width and scale; each line is a digest of the bits of 2,000 results.
var random = new Random(7);
foreach (var operation in new Func<decimal, decimal, decimal>[] { (a, b) => a + b, (a, b) => a - b, (a, b) => a * b, (a, b) => a / b, (a, b) => a % b, (a, b) => a.CompareTo(b) })
{
    long digest = 0;
    for (int i = 0; i < 2000; i++)
    {
        decimal left = Next(), right = Next();
        try
        {
            foreach (int word in decimal.GetBits(operation(left, right)))
                digest = digest * 31 + word;
        }
        catch (ArithmeticException)
        {
            digest++;
        }
    }
    Console.WriteLine(digest);
}

decimal Next()
{
    int width = random.Next(5);
    int low = width == 0 ? random.Next(9) * 25 : width == 1 ? random.Next(1000) : (int)random.NextInt64();
    int middle = width > 2 ? (int)random.NextInt64() : 0, high = width > 3 ? (int)random.NextInt64() : 0;
    return new decimal(low, middle, high, random.Next(2) == 0, (byte)random.Next(random.Next(2) == 0 ? 4 : 29));
}

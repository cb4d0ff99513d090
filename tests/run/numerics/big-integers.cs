// BigInteger on awkward operands: each operation's results are folded into one checksum.
using System.Globalization;
using System.Numerics;
var random = new Random(5);
uint[] edges = [0, 1, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFE, 0xFFFFFFFF];
BigInteger Make()
{
    BigInteger value = 0;
    for (int n = random.Next(6); n > 0; n--) value = value << 32 | (random.Next(3) == 0 ? (uint)random.NextInt64() : edges[random.Next(6)]);
    return random.Next(2) == 0 ? value : -value;
}
var pairs = Enumerable.Range(0, 400).Select(_ => (A: Make(), B: Make(), N: random.Next(-70, 140))).ToArray();
void Check(string name, Func<BigInteger, BigInteger, int, object> f)
{
    uint hash = 0;
    foreach (var (a, b, n) in pairs)
    {
        string text;
        try { text = f(a, b, n).ToString(); } catch (Exception e) { text = e.GetType().Name; }
        foreach (char c in text) hash = hash * 31 + c;
    }
    Console.WriteLine($"{name} {hash:X8}");
}
Check("sum", (a, b, _) => (a + b, a - b, -a, ++a));
Check("product", (a, b, _) => a * b);
Check("quotient", (a, b, _) => (a / b, a % b, (a * a * a) / b));
Check("bits", (a, b, _) => (a & b, a | b, a ^ b, ~a, a.GetBitLength()));
Check("shift", (a, _, n) => (a << n, a >> n));
Check("order", (a, b, n) => (a < b, a == b, a >= n, a.CompareTo(b), a.Sign, a.IsEven, a.IsPowerOfTwo));
Check("power", (a, b, n) => (BigInteger.Pow(a, n & 7), BigInteger.GreatestCommonDivisor(a, b), BigInteger.ModPow(a, BigInteger.Abs(b), b + 2)));
Check("bytes", (a, _, _) => (Convert.ToHexString(a.ToByteArray()), new BigInteger(a.ToByteArray(isBigEndian: true), isBigEndian: true) == a));
Check("text", (a, _, _) => $"{a:X} {a:x12} {a:D20} {a:N0} {a:E3} {a:#,0.0}");
Check("parse", (a, _, _) => (BigInteger.Parse($" {a} "), BigInteger.Parse($"{a:X}", NumberStyles.HexNumber)));
Check("long", (a, _, _) => (long)a);
Check("ulong", (a, _, _) => (ulong)a);
Check("int", (a, _, _) => ((int)a, (uint)a));
Check("decimal", (a, _, _) => ((decimal)a, new BigInteger((decimal)a / 3)));
Check("double", (a, _, _) => ((double)a, (BigInteger)(double)a, BigInteger.Log10(a).ToString("F9")));
Console.WriteLine(Enumerable.Range(1, 30).Aggregate(BigInteger.One, (p, n) => p * n) + " " + BigInteger.Pow(7, 3000).ToString()[^12..]);
Console.WriteLine($"{BigInteger.TryParse("1x", out _)} {BigInteger.Parse("12e3", NumberStyles.Float)} {BigInteger.Parse("-000")} {(BigInteger)5:B} {BigInteger.Zero:X}");
try { _ = (int)BigInteger.Pow(2, 40); } catch (OverflowException e) { Console.WriteLine(e.Message); }
try { BigInteger.Parse(""); } catch (FormatException e) { Console.WriteLine(e.Message); }

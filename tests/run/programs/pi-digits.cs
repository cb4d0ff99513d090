// A spigot over BigInteger, with tuples of mixed types.
using System.Numerics;
Console.WriteLine(string.Concat(Digits().Take(60)));
Console.WriteLine(Enumerable.Range(0, 150).Aggregate((a: BigInteger.Zero, b: BigInteger.One), (p, _) => (p.b, p.a + p.b)).a);
var mersenne = from p in Enumerable.Range(3, 130) let m = (BigInteger.One << p) - 1
               where Enumerable.Range(0, p - 2).Aggregate(new BigInteger(4), (s, _) => (s * s - 2) % m) == 0 select p;
Console.WriteLine(string.Join(' ', mersenne));
static IEnumerable<int> Digits()
{
    BigInteger q = 1, r = 0, t = 1, k = 1, n = 3, l = 3;
    while (true)
        if (4 * q + r - t < n * t)
        {
            yield return (int)n;
            (q, r, n) = (10 * q, 10 * (r - n * t), 10 * (3 * q + r) / t - 10 * n);
        }
        else (q, r, t, k, n, l) = (q * k, (2 * q + r) * l, t * l, k + 1, (q * (7 * k + 2) + r * l) / (t * l), l + 2);
}

// Algorithms over the numeric interfaces.
using System.Numerics;
Console.WriteLine($"{Mean<int, double>([1, 2, 4])} {Power(3L, 20)} {Power(1.5m, 3)} {Gcd(84u, 36u)} {Power(new Mod7(3), 5)} {Parse<double>("1.5", "2")}");
static R Mean<T, R>(IReadOnlyCollection<T> xs) where T : INumber<T> where R : INumber<R> =>
    R.CreateChecked(xs.Aggregate(T.Zero, (a, b) => a + b)) / R.CreateChecked(xs.Count);
static T Power<T>(T x, int n) where T : IMultiplyOperators<T, T, T>, IMultiplicativeIdentity<T, T> =>
    n == 0 ? T.MultiplicativeIdentity : n % 2 == 1 ? x * Power(x, n - 1) : Power(x * x, n / 2);
static T Gcd<T>(T a, T b) where T : IBinaryInteger<T> => T.IsZero(b) ? a : Gcd(b, a % b);
static T Parse<T>(params string[] all) where T : INumber<T> => all.Select(s => T.Parse(s, null)).Aggregate(T.Max);
readonly record struct Mod7(int V) : IMultiplyOperators<Mod7, Mod7, Mod7>, IMultiplicativeIdentity<Mod7, Mod7>
{
    public static Mod7 MultiplicativeIdentity => new(1);
    public static Mod7 operator *(Mod7 a, Mod7 b) => new(a.V * b.V % 7);
}

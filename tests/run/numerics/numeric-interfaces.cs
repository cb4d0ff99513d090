// Every built-in number behaves through the numeric interfaces as it does directly.
using System.Numerics;
Integer<sbyte>(); Integer<byte>(); Integer<short>(); Integer<ushort>(); Integer<int>(); Integer<uint>(); Integer<long>(); Integer<ulong>();
Real<float>(); Real<double>();
Console.WriteLine(Number(1.5m, -4m) + Number<BigInteger>(BigInteger.Pow(2, 70), -3) + Number<BigInteger>(300, 7));

static string Try<T>(Func<T> f) { try { return f() + " "; } catch (Exception e) { return e.GetType().Name[..4] + " "; } }
static string Number<T>(T a, T b) where T : INumber<T> =>
    Try(() => (a + b, a - b, a * b, -a)) + Try(() => checked(a + b)) + Try(() => checked(a - b)) + Try(() => checked(a * b)) +
    Try(() => (a / b, a % b)) + Try(() => T.Abs(a)) + Try(() => (a < b, a >= b, a == b, T.Max(a, b), T.Sign(a), T.IsOddInteger(a), T.IsZero(b))) +
    Try(() => Convert<T, byte>(a)) + Try(() => Convert<T, long>(a)) + Try(() => Convert<T, ulong>(a)) + Try(() => Convert<T, float>(a)) +
    Try(() => Convert<T, decimal>(a)) + Try(() => Convert<T, BigInteger>(a)) + Try(() => T.Parse("12", null) + T.One) + "\n";
static string Convert<T, U>(T value) where T : INumberBase<T> where U : INumberBase<U> =>
    Try(() => U.CreateChecked(value)) + Try(() => U.CreateSaturating(value)) + Try(() => U.CreateTruncating(value));
static void Integer<T>() where T : IBinaryInteger<T>, IMinMaxValue<T>
{
    T high = T.MaxValue, low = T.MinValue, three = T.One + T.One + T.One;
    Console.Write(Number(high, three) + Number(low, ~T.Zero) + Number(three, T.Zero));
    Console.WriteLine($"{high << 3} {low >> 2} {~three >>> 2} {high ^ three} {T.PopCount(~three)} {T.Log2(high)} {T.TrailingZeroCount(low)} {++high} {Try(() => checked(--low))}");
}
static void Real<T>() where T : IFloatingPointIeee754<T>
{
    Console.Write(Number(T.Pi * T.CreateChecked(100), T.NegativeOne / T.CreateChecked(3)) + Number(T.NegativeInfinity, T.Zero));
    Console.WriteLine($"{T.Sqrt(T.E)} {T.Round(T.Tau, 2)} {T.Floor(-T.E)} {T.Pow(T.E, T.One + T.One):F4} {T.IsNaN(T.NaN)} {T.Epsilon}");
}

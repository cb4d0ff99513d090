// Elementary functions of floats. Where the exact result rounds the same either way, doubles do the work.
using Hoist;

namespace System;

public static class MathF
{
    public const float E = 2.71828183f;
    public const float PI = 3.14159265f;
    public const float Tau = 6.283185307f;

    public static float Abs(float x) => Math.Abs(x);
    public static float Max(float x, float y) => Math.Max(x, y);
    public static float Min(float x, float y) => Math.Min(x, y);
    public static int Sign(float x) => Math.Sign(x);
    public static int ILogB(float x) => Math.ILogB(x);
    public static float Sqrt(float x) => (float)Math.Sqrt(x);
    public static float Round(float x, MidpointRounding mode) => (float)Math.Round(x, mode);
    public static float Acos(float x) => Native.AcosSingle(x);
    public static float Acosh(float x) => Native.AcoshSingle(x);
    public static float Asin(float x) => Native.AsinSingle(x);
    public static float Asinh(float x) => Native.AsinhSingle(x);
    public static float Atan(float x) => Native.AtanSingle(x);
    public static float Atanh(float x) => Native.AtanhSingle(x);
    public static float Cbrt(float x) => Native.CbrtSingle(x);
    public static float Cos(float x) => Native.CosSingle(x);
    public static float Cosh(float x) => Native.CoshSingle(x);
    public static float Exp(float x) => Native.ExpSingle(x);
    public static float Log(float x) => Native.LogSingle(x);
    public static float Log10(float x) => Native.Log10Single(x);
    public static float Log2(float x) => Native.Log2Single(x);
    public static float Sin(float x) => Native.SinSingle(x);
    public static float Sinh(float x) => Native.SinhSingle(x);
    public static float Tan(float x) => Native.TanSingle(x);
    public static float Tanh(float x) => Native.TanhSingle(x);
    public static float Atan2(float y, float x) => Native.Atan2Single(y, x);
    public static float Pow(float x, float y) => Native.PowSingle(x, y);
    public static float FusedMultiplyAdd(float x, float y, float z) => Native.FmaSingle(x, y, z);
    public static float IEEERemainder(float x, float y) => (float)Native.Remainder(x, y);
    public static float ScaleB(float x, int n) => (float)Native.Scalbn(x, n);
    public static float Ceiling(float x) => (float)Math.Ceiling((double)x);
    public static float Floor(float x) => (float)Math.Floor((double)x);
    public static float Truncate(float x) => (float)Math.Truncate((double)x);
    public static float Round(float x) => (float)Math.Round((double)x);
    public static (float Sin, float Cos) SinCos(float x) => (Sin(x), Cos(x));

    public static float Log(float x, float y) =>
        y == 1 || x != 1 && (y == 0 || y == float.PositiveInfinity) ? float.NaN : Log(x) / Log(y);

    public static float CopySign(float x, float y) =>
        Intrinsics.BitsToSingle(Intrinsics.SingleToBits(x) & int.MaxValue | Intrinsics.SingleToBits(y) & int.MinValue);

    public static float BitDecrement(float x) => -BitIncrement(-x);

    public static float BitIncrement(float x)
    {
        if (x == 0)
            return float.Epsilon;
        if (!(x < float.PositiveInfinity))
            return x;
        return Intrinsics.BitsToSingle(Intrinsics.SingleToBits(x) + (x < 0 ? -1 : 1));
    }

    public static float MaxMagnitude(float x, float y) => Abs(x) > Abs(y) ? x : Abs(x) < Abs(y) ? y : Max(x, y);
    public static float MinMagnitude(float x, float y) => Abs(x) < Abs(y) ? x : Abs(x) > Abs(y) ? y : Min(x, y);

    public static float Round(float x, int digits) => Round(x, digits, MidpointRounding.ToEven);

    public static float Round(float x, int digits, MidpointRounding mode)
    {
        if ((uint)digits > 6)
            Throw.OutOfRange(nameof(digits), "Rounding digits must be between 0 and 6, inclusive.");
        if (!(Abs(x) < 1e8f))
            return x;
        float scale = 1;
        for (int i = 0; i < digits; i++)
            scale *= 10;
        return Round(x * scale, mode) / scale;
    }
}

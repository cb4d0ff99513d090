// Elementary functions of doubles, and the minimum, maximum, sign and rounding of every number type.
using Hoist;

namespace System;

public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

public static class Math
{
    public const double E = 2.7182818284590452354;
    public const double PI = 3.14159265358979323846;
    public const double Tau = 6.283185307179586476925;

    public static extern double Sqrt(double d);
    public static double Acos(double d) => Native.Acos(d);
    public static double Acosh(double d) => Native.Acosh(d);
    public static double Asin(double d) => Native.Asin(d);
    public static double Asinh(double d) => Native.Asinh(d);
    public static double Atan(double d) => Native.Atan(d);
    public static double Atanh(double d) => Native.Atanh(d);
    public static double Cbrt(double d) => Native.Cbrt(d);
    public static double Cos(double d) => Native.Cos(d);
    public static double Cosh(double value) => Native.Cosh(value);
    public static double Exp(double d) => Native.Exp(d);
    public static double Log(double d) => Native.Log(d);
    public static double Log10(double d) => Native.Log10(d);
    public static double Log2(double x) => Native.Log2(x);
    public static double Sin(double a) => Native.Sin(a);
    public static double Sinh(double value) => Native.Sinh(value);
    public static double Tan(double a) => Native.Tan(a);
    public static double Tanh(double value) => Native.Tanh(value);
    public static double Atan2(double y, double x) => Native.Atan2(y, x);
    public static double Pow(double x, double y) => Native.Pow(x, y);
    public static double FusedMultiplyAdd(double x, double y, double z) => Native.Fma(x, y, z);
    public static double IEEERemainder(double x, double y) => Native.Remainder(x, y);
    public static double ScaleB(double x, int n) => Native.Scalbn(x, n);
    // From here up every double is whole, so adding this to a smaller one rounds it, half to even.
    private const double AllWhole = 4503599627370496.0;

    public static double Round(double a) => Abs(a) < AllWhole ? CopySign(Abs(a) + AllWhole - AllWhole, a) : a;
    public static double Truncate(double d) => CopySign(Floor(Abs(d)), d);
    public static double Ceiling(double a) => -Floor(-a);

    // The difference is negative, in its sign bit, just when rounding went up; a branch would often be mispredicted.
    public static double Floor(double d)
    {
        if (!(Abs(d) < AllWhole))
            return d;
        double nearest = Round(d);
        return nearest - Intrinsics.BitsToDouble(Intrinsics.DoubleToBits(d - nearest) >> 63 & Intrinsics.DoubleToBits(1));
    }

    public static (double Sin, double Cos) SinCos(double x) => (Sin(x), Cos(x));

    public static double Log(double a, double newBase) =>
        newBase == 1 || a != 1 && (newBase == 0 || newBase == double.PositiveInfinity) ? double.NaN : Log(a) / Log(newBase);

    public static double CopySign(double x, double y) =>
        Intrinsics.BitsToDouble(Intrinsics.DoubleToBits(x) & long.MaxValue | Intrinsics.DoubleToBits(y) & long.MinValue);

    public static double BitDecrement(double x) => -BitIncrement(-x);

    public static double BitIncrement(double x)
    {
        if (x == 0)
            return double.Epsilon;
        if (!(x < double.PositiveInfinity))
            return x;
        return Intrinsics.BitsToDouble(Intrinsics.DoubleToBits(x) + (x < 0 ? -1 : 1));
    }

    public static double MaxMagnitude(double x, double y) => Abs(x) > Abs(y) ? x : Abs(x) < Abs(y) ? y : Max(x, y);
    public static double MinMagnitude(double x, double y) => Abs(x) < Abs(y) ? x : Abs(x) > Abs(y) ? y : Min(x, y);

    public static double Round(double value, int digits) => Round(value, digits, MidpointRounding.ToEven);

    public static double Round(double value, int digits, MidpointRounding mode)
    {
        if ((uint)digits > 15)
            Throw.OutOfRange(nameof(digits), "Rounding digits must be between 0 and 15, inclusive.");
        if (!(Abs(value) < 1e16))
            return value;
        double scale = 1;
        for (int i = 0; i < digits; i++)
            scale *= 10;
        return Round(value * scale, mode) / scale;
    }

    public static double Round(double value, MidpointRounding mode) => mode switch
    {
        MidpointRounding.ToEven => Round(value),
        // Adding a full half would carry the largest value below one half up to one.
        MidpointRounding.AwayFromZero => Truncate(value + CopySign(0.49999999999999994, value)),
        MidpointRounding.ToZero => Truncate(value),
        MidpointRounding.ToNegativeInfinity => Floor(value),
        MidpointRounding.ToPositiveInfinity => Ceiling(value),
        _ => throw new ArgumentException(
            "The value '" + mode.ToString() + "' is not valid for this usage of the type MidpointRounding.", nameof(mode)),
    };

    public static int ILogB(double x) => x == 0 ? int.MinValue : x - x != 0 ? int.MaxValue : Native.Ilogb(x);

    public static decimal Ceiling(decimal d) => decimal.Round(d, 0, MidpointRounding.ToPositiveInfinity);
    public static decimal Floor(decimal d) => decimal.Round(d, 0, MidpointRounding.ToNegativeInfinity);
    public static decimal Truncate(decimal d) => decimal.Round(d, 0, MidpointRounding.ToZero);
    public static decimal Round(decimal d) => decimal.Round(d, 0, MidpointRounding.ToEven);
    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, 0, mode);
    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);

    public static sbyte Abs(sbyte value)
    {
        if (value == sbyte.MinValue)
            ThrowNegatedMinimum();
        return value < 0 ? (sbyte)-value : value;
    }

    public static short Abs(short value)
    {
        if (value == short.MinValue)
            ThrowNegatedMinimum();
        return value < 0 ? (short)-value : value;
    }

    public static int Abs(int value)
    {
        if (value == int.MinValue)
            ThrowNegatedMinimum();
        return value < 0 ? -value : value;
    }

    public static long Abs(long value)
    {
        if (value == long.MinValue)
            ThrowNegatedMinimum();
        return value < 0 ? -value : value;
    }

    public static nint Abs(nint value)
    {
        if (value == nint.MinValue)
            ThrowNegatedMinimum();
        return value < 0 ? -value : value;
    }

    public static float Abs(float value) => Intrinsics.BitsToSingle(Intrinsics.SingleToBits(value) & int.MaxValue);
    public static double Abs(double value) => Intrinsics.BitsToDouble(Intrinsics.DoubleToBits(value) & long.MaxValue);
    public static decimal Abs(decimal value) => value < 0 ? -value : value;

    public static int Sign(sbyte value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(short value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(int value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(long value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(nint value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(decimal value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(float value) => Sign((double)value);

    public static int Sign(double value) => value < 0 ? -1 : value > 0 ? 1 : value == 0 ? 0
        : throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");

    public static sbyte Max(sbyte val1, sbyte val2) => val1 >= val2 ? val1 : val2;
    public static short Max(short val1, short val2) => val1 >= val2 ? val1 : val2;
    public static int Max(int val1, int val2) => val1 >= val2 ? val1 : val2;
    public static long Max(long val1, long val2) => val1 >= val2 ? val1 : val2;
    public static nint Max(nint val1, nint val2) => val1 >= val2 ? val1 : val2;
    public static byte Max(byte val1, byte val2) => val1 >= val2 ? val1 : val2;
    public static ushort Max(ushort val1, ushort val2) => val1 >= val2 ? val1 : val2;
    public static uint Max(uint val1, uint val2) => val1 >= val2 ? val1 : val2;
    public static ulong Max(ulong val1, ulong val2) => val1 >= val2 ? val1 : val2;
    public static nuint Max(nuint val1, nuint val2) => val1 >= val2 ? val1 : val2;
    public static decimal Max(decimal val1, decimal val2) => val1 >= val2 ? val1 : val2;

    public static sbyte Min(sbyte val1, sbyte val2) => val1 < val2 ? val1 : val2;
    public static short Min(short val1, short val2) => val1 < val2 ? val1 : val2;
    public static int Min(int val1, int val2) => val1 < val2 ? val1 : val2;
    public static long Min(long val1, long val2) => val1 < val2 ? val1 : val2;
    public static nint Min(nint val1, nint val2) => val1 < val2 ? val1 : val2;
    public static byte Min(byte val1, byte val2) => val1 < val2 ? val1 : val2;
    public static ushort Min(ushort val1, ushort val2) => val1 < val2 ? val1 : val2;
    public static uint Min(uint val1, uint val2) => val1 < val2 ? val1 : val2;
    public static ulong Min(ulong val1, ulong val2) => val1 < val2 ? val1 : val2;
    public static nuint Min(nuint val1, nuint val2) => val1 < val2 ? val1 : val2;
    public static decimal Min(decimal val1, decimal val2) => val1 < val2 ? val1 : val2;

    // NaN wins, and negative zero is less than zero.

    public static float Max(float val1, float val2) =>
        val1 > val2 || val1 != val1 || val1 == val2 && Intrinsics.SingleToBits(val2) < 0 ? val1 : val2;

    public static float Min(float val1, float val2) =>
        val1 < val2 || val1 != val1 || val1 == val2 && Intrinsics.SingleToBits(val1) < 0 ? val1 : val2;

    public static double Max(double val1, double val2) =>
        val1 > val2 || val1 != val1 || val1 == val2 && Intrinsics.DoubleToBits(val2) < 0 ? val1 : val2;

    public static double Min(double val1, double val2) =>
        val1 < val2 || val1 != val1 || val1 == val2 && Intrinsics.DoubleToBits(val1) < 0 ? val1 : val2;

    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static short Clamp(short value, short min, short max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static int Clamp(int value, int min, int max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static long Clamp(long value, long min, long max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static nint Clamp(nint value, nint min, nint max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static byte Clamp(byte value, byte min, byte max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static ushort Clamp(ushort value, ushort min, ushort max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static uint Clamp(uint value, uint min, uint max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static ulong Clamp(ulong value, ulong min, ulong max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static nuint Clamp(nuint value, nuint min, nuint max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static float Clamp(float value, float min, float max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static double Clamp(double value, double min, double max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
    public static decimal Clamp(decimal value, decimal min, decimal max) =>
        min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;

    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) =>
        ((sbyte)(left / right), (sbyte)(left % right));
    public static (short Quotient, short Remainder) DivRem(short left, short right) =>
        ((short)(left / right), (short)(left % right));
    public static (int Quotient, int Remainder) DivRem(int left, int right) => (left / right, left % right);
    public static (long Quotient, long Remainder) DivRem(long left, long right) => (left / right, left % right);
    public static (nint Quotient, nint Remainder) DivRem(nint left, nint right) => (left / right, left % right);
    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) =>
        ((byte)(left / right), (byte)(left % right));
    public static (ushort Quotient, ushort Remainder) DivRem(ushort left, ushort right) =>
        ((ushort)(left / right), (ushort)(left % right));
    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) => (left / right, left % right);
    public static (ulong Quotient, ulong Remainder) DivRem(ulong left, ulong right) => (left / right, left % right);
    public static (nuint Quotient, nuint Remainder) DivRem(nuint left, nuint right) => (left / right, left % right);

    public static int DivRem(int a, int b, out int result)
    {
        int quotient = a / b;
        result = a - quotient * b;
        return quotient;
    }

    public static long DivRem(long a, long b, out long result)
    {
        long quotient = a / b;
        result = a - quotient * b;
        return quotient;
    }

    public static long BigMul(int a, int b) => (long)a * b;
    public static ulong BigMul(uint a, uint b) => (ulong)a * b;

    public static ulong BigMul(ulong a, ulong b, out ulong low)
    {
        low = a * b;
        ulong first = (a >> 32) * (uint)b + ((ulong)(uint)a * (uint)b >> 32);
        ulong second = (uint)a * (b >> 32) + (uint)first;
        return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
    }

    public static long BigMul(long a, long b, out long low)
    {
        long high = (long)BigMul((ulong)a, (ulong)b, out ulong bits);
        low = (long)bits;
        return high - (a < 0 ? b : 0) - (b < 0 ? a : 0);
    }

    private static void ThrowNegatedMinimum() =>
        Throw.Overflow("Negating the minimum value of a twos complement number is invalid.");

    internal static T RefuseBounds<T>(T min, T max) =>
        throw new ArgumentException("'" + min + "' cannot be greater than " + max + ".");
}

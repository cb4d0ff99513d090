// Complex numbers.
using Hoist;

namespace System.Numerics;

[DefinedIn("System.Runtime.Numerics")]
public readonly struct Complex(double real, double imaginary) : IEquatable<Complex>, IFormattable
{
    public static readonly Complex Zero = new(0, 0), One = new(1, 0), ImaginaryOne = new(0, 1);
    public static readonly Complex NaN = new(double.NaN, double.NaN),
        Infinity = new(double.PositiveInfinity, double.PositiveInfinity);

    public double Real => real;
    public double Imaginary => imaginary;
    public double Magnitude => Abs(this);
    public double Phase => Math.Atan2(imaginary, real);

    public static Complex FromPolarCoordinates(double magnitude, double phase) =>
        new(magnitude * Math.Cos(phase), magnitude * Math.Sin(phase));

    public static implicit operator Complex(int value) => new(value, 0);
    public static implicit operator Complex(uint value) => new(value, 0);
    public static implicit operator Complex(long value) => new(value, 0);
    public static implicit operator Complex(ulong value) => new(value, 0);
    public static implicit operator Complex(float value) => new(value, 0);
    public static implicit operator Complex(double value) => new(value, 0);
    public static explicit operator Complex(decimal value) => new((double)value, 0);
    public static explicit operator Complex(BigInteger value) => new((double)value, 0);

    public static Complex operator +(Complex value) => value;
    public static Complex operator -(Complex value) => new(-value.Real, -value.Imaginary);
    public static Complex operator ++(Complex value) => value + 1;
    public static Complex operator --(Complex value) => value - 1;
    public static Complex operator +(Complex left, Complex right) =>
        new(left.Real + right.Real, left.Imaginary + right.Imaginary);
    public static Complex operator +(Complex left, double right) => new(left.Real + right, left.Imaginary);
    public static Complex operator +(double left, Complex right) => right + left;
    public static Complex operator -(Complex left, Complex right) =>
        new(left.Real - right.Real, left.Imaginary - right.Imaginary);
    public static Complex operator -(Complex left, double right) => new(left.Real - right, left.Imaginary);
    public static Complex operator -(double left, Complex right) => new(left - right.Real, -right.Imaginary);
    public static Complex operator *(double left, Complex right) => right * left;
    public static Complex operator /(double left, Complex right) => new Complex(left, 0) / right;

    public static Complex operator *(Complex left, Complex right) =>
        new(left.Real * right.Real - left.Imaginary * right.Imaginary, left.Imaginary * right.Real + left.Real * right.Imaginary);

    public static Complex operator *(Complex left, double right) =>
        IsFinite(left) ? new(left.Real * right, left.Imaginary * right) : left * new Complex(right, 0);

    public static Complex operator /(Complex left, double right) =>
        IsFinite(left) && right != 0 ? new(left.Real / right, left.Imaginary / right) : left / new Complex(right, 0);

    // Smith's method, which squares nothing and so does not overflow early.
    public static Complex operator /(Complex left, Complex right)
    {
        (double a, double b, double c, double d) = (left.Real, left.Imaginary, right.Real, right.Imaginary);
        if (Math.Abs(d) >= Math.Abs(c))
            (a, b, c, d) = (b, -a, d, -c);
        double ratio = d / c, scale = c + d * ratio;
        return new((a + b * ratio) / scale, (b - a * ratio) / scale);
    }

    public static bool operator ==(Complex left, Complex right) => left.Real == right.Real && left.Imaginary == right.Imaginary;
    public static bool operator !=(Complex left, Complex right) => !(left == right);

    public static Complex Add(Complex left, Complex right) => left + right;
    public static Complex Subtract(Complex left, Complex right) => left - right;
    public static Complex Multiply(Complex left, Complex right) => left * right;
    public static Complex Divide(Complex dividend, Complex divisor) => dividend / divisor;
    public static Complex Negate(Complex value) => -value;
    public static Complex Conjugate(Complex value) => new(value.Real, -value.Imaginary);
    public static Complex Reciprocal(Complex value) => value == Zero ? Zero : One / value;

    public static bool IsFinite(Complex value) => double.IsFinite(value.Real) && double.IsFinite(value.Imaginary);
    public static bool IsInfinity(Complex value) => double.IsInfinity(value.Real) || double.IsInfinity(value.Imaginary);
    public static bool IsNaN(Complex value) => !IsFinite(value) && !IsInfinity(value);

    // The rounding errors of the squares are recovered exactly, and correct the root by one Newton step.
    public static double Abs(Complex value)
    {
        double large = Math.Max(Math.Abs(value.Real), Math.Abs(value.Imaginary)),
            small = Math.Min(Math.Abs(value.Real), Math.Abs(value.Imaginary));
        if (!IsFinite(value) || small == 0)
            return IsInfinity(value) ? double.PositiveInfinity : large;
        int exponent = Math.ILogB(large);
        (large, small) = (Math.ScaleB(large, -exponent), Math.ScaleB(small, -exponent));
        double first = large * large, second = small * small, sum = first + second;
        double error = first - sum + second + Math.FusedMultiplyAdd(large, large, -first) +
            Math.FusedMultiplyAdd(small, small, -second);
        return Math.ScaleB(Math.Sqrt(sum + error), exponent);
    }

    public static Complex Exp(Complex value) => FromPolarCoordinates(Math.Exp(value.Real), value.Imaginary);
    public static Complex Log(Complex value) => new(Math.Log(Abs(value)), value.Phase);
    public static Complex Log(Complex value, double baseValue) => Log(value) / Log(baseValue);
    public static Complex Pow(Complex value, double power) => Pow(value, new Complex(power, 0));

    public static Complex Pow(Complex value, Complex power)
    {
        if (power == Zero || value == Zero)
            return power == Zero ? One : Zero;
        double radius = Abs(value), angle = value.Phase;
        return FromPolarCoordinates(Math.Pow(radius, power.Real) * Math.Exp(-power.Imaginary * angle), power.Real * angle +
            power.Imaginary * Math.Log(radius));
    }

    public static Complex Sqrt(Complex value)
    {
        if (value.Imaginary == 0)
            return value.Real < 0 ? new(0, Math.Sqrt(-value.Real)) : new(Math.Sqrt(value.Real), 0);
        double larger = Math.Sqrt((Abs(value) + Math.Abs(value.Real)) / 2), other = value.Imaginary / (2 * larger);
        return value.Real >= 0 ? new(larger, other) : new(Math.Abs(other), Math.CopySign(larger, value.Imaginary));
    }

    public static Complex Sin(Complex value) =>
        new(Math.Sin(value.Real) * Math.Cosh(value.Imaginary), Math.Cos(value.Real) * Math.Sinh(value.Imaginary));

    public static Complex Cos(Complex value) =>
        new(Math.Cos(value.Real) * Math.Cosh(value.Imaginary), -Math.Sin(value.Real) * Math.Sinh(value.Imaginary));

    public static Complex Sinh(Complex value) =>
        new(Math.Sinh(value.Real) * Math.Cos(value.Imaginary), Math.Cosh(value.Real) * Math.Sin(value.Imaginary));

    public static Complex Cosh(Complex value) =>
        new(Math.Cosh(value.Real) * Math.Cos(value.Imaginary), Math.Sinh(value.Real) * Math.Sin(value.Imaginary));

    public bool Equals(Complex value) => real.Equals(value.Real) && imaginary.Equals(value.Imaginary);
    public override bool Equals(object obj) => obj is Complex other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(real, imaginary);

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        $"<{real.ToString(format, provider)}; {imaginary.ToString(format, provider)}>";
}

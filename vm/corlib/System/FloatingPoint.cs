// The binary floating-point types.
using System.Globalization;
using System.Numerics;
using Hoist;

namespace System;

public readonly struct Double : IBuiltInReal<double>, IConvertible, IBuiltInConvertible
{
    public const double MaxValue = 1.7976931348623157E+308;
    public const double MinValue = -1.7976931348623157E+308;
    public const double Epsilon = 4.9406564584124654E-324;
    public const double PositiveInfinity = 1.0 / 0.0;
    public const double NegativeInfinity = -1.0 / 0.0;
    public const double NaN = 0.0 / 0.0;
    public const double NegativeZero = -0.0;
    public const double E = Math.E;
    public const double Pi = Math.PI;
    public const double Tau = Math.Tau;

    private const double SmallestNormal = 2.2250738585072014E-308;

    private readonly double _value;

    public static bool IsNaN(double d) => d != d;
    public static bool IsFinite(double d) => Abs(d) <= MaxValue;
    public static bool IsInfinity(double d) => Abs(d) == PositiveInfinity;
    public static bool IsPositiveInfinity(double d) => d == PositiveInfinity;
    public static bool IsNegativeInfinity(double d) => d == NegativeInfinity;
    public static bool IsNegative(double d) => Intrinsics.DoubleToBits(d) < 0;
    public static bool IsPositive(double value) => !IsNegative(value);
    public static bool IsNormal(double d) => IsFinite(d) && Abs(d) >= SmallestNormal;
    public static bool IsSubnormal(double d) => d != 0 && Abs(d) < SmallestNormal;
    public static bool IsInteger(double value) => IsFinite(value) && value == Truncate(value);
    public static bool IsEvenInteger(double value) => value % 2 == 0;
    public static bool IsOddInteger(double value) => Abs(value % 2) == 1;

    public TypeCode GetTypeCode() => TypeCode.Double;
    public bool Equals(double obj) => _value == obj || (IsNaN(_value) && IsNaN(obj));
    public override bool Equals(object obj) => obj is double other && Equals(other);
    public override int GetHashCode() =>
        _value == 0 ? 0 : Intrinsics.DoubleToBits(IsNaN(_value) ? PositiveInfinity : _value).GetHashCode();
    public int CompareTo(object value) =>
        value is double other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(Double));

    // NaN comes before every number.
    public int CompareTo(double value)
    {
        if (_value < value)
            return -1;
        if (_value > value)
            return 1;
        return _value == value ? 0 : IsNaN(value).CompareTo(IsNaN(_value));
    }

    public static bool operator ==(double left, double right) => left == right;
    public static bool operator !=(double left, double right) => left != right;
    public static bool operator <(double left, double right) => left < right;
    public static bool operator >(double left, double right) => left > right;
    public static bool operator <=(double left, double right) => left <= right;
    public static bool operator >=(double left, double right) => left >= right;

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Real(_value, TypeCode.Double, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static double Parse(string s) => Parse(s, NumberParser.RealStyle, null);
    public static double Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static double Parse(string s, IFormatProvider provider) => Parse(s, NumberParser.RealStyle, provider);
    public static double Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberParser.RealStyle, provider);
    public static double Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static double Parse(ReadOnlySpan<char> s, NumberStyles style = NumberParser.RealStyle,
        IFormatProvider provider = null) =>
        NumberParser.Real(s, style, provider, TypeCode.Double);

    public static bool TryParse(string s, out double result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out double result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out double result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out double result) =>
        TryParse(s, NumberParser.RealStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out double result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out double result) =>
        NumberParser.TryReal(s, style, provider, out result);

    public static double Acos(double x) => Math.Acos(x);
    public static double Asin(double x) => Math.Asin(x);
    public static double Atan(double x) => Math.Atan(x);
    public static double Cbrt(double x) => Math.Cbrt(x);
    public static double Ceiling(double x) => Math.Ceiling(x);
    public static double Cos(double x) => Math.Cos(x);
    public static double Cosh(double x) => Math.Cosh(x);
    public static double Exp(double x) => Math.Exp(x);
    public static double Floor(double x) => Math.Floor(x);
    public static double Log(double x) => Math.Log(x);
    public static double Log10(double x) => Math.Log10(x);
    public static double Round(double x) => Math.Round(x);
    public static double Sin(double x) => Math.Sin(x);
    public static double Sinh(double x) => Math.Sinh(x);
    public static double Sqrt(double x) => Math.Sqrt(x);
    public static double Tan(double x) => Math.Tan(x);
    public static double Tanh(double x) => Math.Tanh(x);
    public static double Truncate(double x) => Math.Truncate(x);
    public static double Abs(double value) => Math.Abs(value);
    public static double Log2(double value) => Math.Log2(value);
    public static double Max(double x, double y) => Math.Max(x, y);
    public static double Min(double x, double y) => Math.Min(x, y);
    public static double Pow(double x, double y) => Math.Pow(x, y);
    public static double Atan2(double y, double x) => Math.Atan2(y, x);
    public static double Log(double x, double newBase) => Math.Log(x, newBase);
    public static double Round(double x, int digits) => Math.Round(x, digits);
    public static double Round(double x, MidpointRounding mode) => Math.Round(x, mode);
    public static double Round(double x, int digits, MidpointRounding mode) => Math.Round(x, digits, mode);
    public static double Clamp(double value, double min, double max) => min > max ? Math.RefuseBounds(min, max) : Min(Max(value, min), max);
    public static double CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<double>.Checked(value);
    public static double CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<double>.Saturating(value);
    public static double CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<double>.Truncating(value);
    public static double FusedMultiplyAdd(double left, double right, double addend) => Math.FusedMultiplyAdd(left, right, addend);
    public static double BitDecrement(double x) => Math.BitDecrement(x);
    public static double BitIncrement(double x) => Math.BitIncrement(x);
    public static double CopySign(double value, double sign) => Math.CopySign(value, sign);
    public static double MaxMagnitude(double x, double y) => Math.MaxMagnitude(x, y);
    public static double MinMagnitude(double x, double y) => Math.MinMagnitude(x, y);
    public static double ScaleB(double x, int n) => Math.ScaleB(x, n);
    public static (double Sin, double Cos) SinCos(double x) => Math.SinCos(x);
    public static double Lerp(double value1, double value2, double amount) => FusedMultiplyAdd(value1, 1 - amount, value2 * amount);
    public static double DegreesToRadians(double degrees) => degrees * Pi / 180;
    public static double RadiansToDegrees(double radians) => radians * 180 / Pi;
    public static int Sign(double value) => Math.Sign(value);

    static double IBuiltInReal<double>.Widen(double value) => value;
    static double IBuiltInReal<double>.Narrow(double value) => value;
}

public readonly struct Single : IBuiltInReal<float>, IConvertible, IBuiltInConvertible
{
    public const float MaxValue = 3.40282347E+38f;
    public const float MinValue = -3.40282347E+38f;
    public const float Epsilon = 1.401298E-45f;
    public const float PositiveInfinity = 1.0f / 0.0f;
    public const float NegativeInfinity = -1.0f / 0.0f;
    public const float NaN = 0.0f / 0.0f;
    public const float NegativeZero = -0.0f;
    public const float E = MathF.E;
    public const float Pi = MathF.PI;
    public const float Tau = MathF.Tau;

    private const float SmallestNormal = 1.17549435E-38f;

    private readonly float _value;

    public static bool IsNaN(float f) => f != f;
    public static bool IsFinite(float f) => Abs(f) <= MaxValue;
    public static bool IsInfinity(float f) => Abs(f) == PositiveInfinity;
    public static bool IsPositiveInfinity(float f) => f == PositiveInfinity;
    public static bool IsNegativeInfinity(float f) => f == NegativeInfinity;
    public static bool IsNegative(float f) => Intrinsics.SingleToBits(f) < 0;
    public static bool IsPositive(float value) => !IsNegative(value);
    public static bool IsNormal(float f) => IsFinite(f) && Abs(f) >= SmallestNormal;
    public static bool IsSubnormal(float f) => f != 0 && Abs(f) < SmallestNormal;
    public static bool IsInteger(float value) => IsFinite(value) && value == Truncate(value);
    public static bool IsEvenInteger(float value) => value % 2 == 0;
    public static bool IsOddInteger(float value) => Abs(value % 2) == 1;

    public TypeCode GetTypeCode() => TypeCode.Single;
    public bool Equals(float obj) => _value == obj || (IsNaN(_value) && IsNaN(obj));
    public override bool Equals(object obj) => obj is float other && Equals(other);
    public override int GetHashCode() => _value == 0 ? 0 : Intrinsics.SingleToBits(IsNaN(_value) ? PositiveInfinity : _value);
    public int CompareTo(object value) =>
        value is float other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(Single));

    // NaN comes before every number.
    public int CompareTo(float value)
    {
        if (_value < value)
            return -1;
        if (_value > value)
            return 1;
        return _value == value ? 0 : IsNaN(value).CompareTo(IsNaN(_value));
    }

    public static bool operator ==(float left, float right) => left == right;
    public static bool operator !=(float left, float right) => left != right;
    public static bool operator <(float left, float right) => left < right;
    public static bool operator >(float left, float right) => left > right;
    public static bool operator <=(float left, float right) => left <= right;
    public static bool operator >=(float left, float right) => left >= right;

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        NumberFormatter.Real(_value, TypeCode.Single, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    public static float Parse(string s) => Parse(s, NumberParser.RealStyle, null);
    public static float Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static float Parse(string s, IFormatProvider provider) => Parse(s, NumberParser.RealStyle, provider);
    public static float Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberParser.RealStyle, provider);
    public static float Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(string.Required(s, nameof(s)), style, provider);
    public static float Parse(ReadOnlySpan<char> s, NumberStyles style = NumberParser.RealStyle,
        IFormatProvider provider = null) =>
        (float)NumberParser.Real(s, style, provider, TypeCode.Single);

    public static bool TryParse(string s, out float result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out float result) => TryParse(s, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out float result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out float result) =>
        TryParse(s, NumberParser.RealStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out float result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out float result) =>
        NumberParser.TryReal(s, style, provider, out result);

    public static float Acos(float x) => MathF.Acos(x);
    public static float Asin(float x) => MathF.Asin(x);
    public static float Atan(float x) => MathF.Atan(x);
    public static float Cbrt(float x) => MathF.Cbrt(x);
    public static float Ceiling(float x) => MathF.Ceiling(x);
    public static float Cos(float x) => MathF.Cos(x);
    public static float Cosh(float x) => MathF.Cosh(x);
    public static float Exp(float x) => MathF.Exp(x);
    public static float Floor(float x) => MathF.Floor(x);
    public static float Log(float x) => MathF.Log(x);
    public static float Log10(float x) => MathF.Log10(x);
    public static float Round(float x) => MathF.Round(x);
    public static float Sin(float x) => MathF.Sin(x);
    public static float Sinh(float x) => MathF.Sinh(x);
    public static float Sqrt(float x) => MathF.Sqrt(x);
    public static float Tan(float x) => MathF.Tan(x);
    public static float Tanh(float x) => MathF.Tanh(x);
    public static float Truncate(float x) => MathF.Truncate(x);
    public static float Abs(float value) => MathF.Abs(value);
    public static float Log2(float value) => MathF.Log2(value);
    public static float Max(float x, float y) => MathF.Max(x, y);
    public static float Min(float x, float y) => MathF.Min(x, y);
    public static float Pow(float x, float y) => MathF.Pow(x, y);
    public static float Atan2(float y, float x) => MathF.Atan2(y, x);
    public static float Log(float x, float newBase) => MathF.Log(x, newBase);
    public static float Round(float x, int digits) => MathF.Round(x, digits);
    public static float Round(float x, MidpointRounding mode) => MathF.Round(x, mode);
    public static float Round(float x, int digits, MidpointRounding mode) => MathF.Round(x, digits, mode);
    public static float Clamp(float value, float min, float max) => min > max ? Math.RefuseBounds(min, max) : Min(Max(value, min), max);
    public static float CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<float>.Checked(value);
    public static float CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<float>.Saturating(value);
    public static float CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<float>.Truncating(value);
    public static float FusedMultiplyAdd(float left, float right, float addend) => MathF.FusedMultiplyAdd(left, right, addend);
    public static float BitDecrement(float x) => MathF.BitDecrement(x);
    public static float BitIncrement(float x) => MathF.BitIncrement(x);
    public static float CopySign(float value, float sign) => MathF.CopySign(value, sign);
    public static float MaxMagnitude(float x, float y) => MathF.MaxMagnitude(x, y);
    public static float MinMagnitude(float x, float y) => MathF.MinMagnitude(x, y);
    public static float ScaleB(float x, int n) => MathF.ScaleB(x, n);
    public static (float Sin, float Cos) SinCos(float x) => MathF.SinCos(x);
    public static float Lerp(float value1, float value2, float amount) => FusedMultiplyAdd(value1, 1 - amount, value2 * amount);
    public static float DegreesToRadians(float degrees) => degrees * Pi / 180;
    public static float RadiansToDegrees(float radians) => radians * 180 / Pi;
    public static int Sign(float value) => MathF.Sign(value);

    static double IBuiltInReal<float>.Widen(float value) => value;
    static float IBuiltInReal<float>.Narrow(double value) => (float)value;
}

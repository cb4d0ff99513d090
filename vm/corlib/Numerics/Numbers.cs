// What generic code may ask of a number. The interfaces have the members that programs commonly use.
using System.Globalization;

namespace System.Numerics;

public interface IMinMaxValue<TSelf> where TSelf : IMinMaxValue<TSelf>
{
    static abstract TSelf MinValue { get; }
    static abstract TSelf MaxValue { get; }
}

public interface INumberBase<TSelf> :
    IAdditionOperators<TSelf, TSelf, TSelf>, ISubtractionOperators<TSelf, TSelf, TSelf>,
    IMultiplyOperators<TSelf, TSelf, TSelf>, IDivisionOperators<TSelf, TSelf, TSelf>,
    IUnaryPlusOperators<TSelf, TSelf>, IUnaryNegationOperators<TSelf, TSelf>,
    IIncrementOperators<TSelf>, IDecrementOperators<TSelf>, IEqualityOperators<TSelf, TSelf, bool>,
    IAdditiveIdentity<TSelf, TSelf>, IMultiplicativeIdentity<TSelf, TSelf>,
    IEquatable<TSelf>, ISpanFormattable, ISpanParsable<TSelf>
    where TSelf : INumberBase<TSelf>
{
    static abstract TSelf Zero { get; }
    static abstract TSelf One { get; }

    static abstract TSelf Abs(TSelf value);
    static abstract bool IsZero(TSelf value);
    static abstract bool IsNegative(TSelf value);
    static abstract bool IsPositive(TSelf value);
    static abstract bool IsInteger(TSelf value);
    static abstract bool IsEvenInteger(TSelf value);
    static abstract bool IsOddInteger(TSelf value);
    static abstract bool IsFinite(TSelf value);
    static abstract bool IsInfinity(TSelf value);
    static abstract bool IsNaN(TSelf value);

    static abstract TSelf Parse(string s, NumberStyles style, IFormatProvider provider);
    static abstract bool TryParse(string s, NumberStyles style, IFormatProvider provider, out TSelf result);

    static virtual TSelf CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => Checked(value);

    internal static TSelf Checked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        value is TSelf result || TSelf.TryConvertFromChecked(value, out result) || TOther.TryConvertToChecked(value, out result)
            ? result
            : throw new NotSupportedException();

    static virtual TSelf CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => Saturating(value);

    internal static TSelf Saturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        value is TSelf result || TSelf.TryConvertFromSaturating(value, out result) ||
            TOther.TryConvertToSaturating(value, out result)
            ? result
            : throw new NotSupportedException();

    static virtual TSelf CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => Truncating(value);

    internal static TSelf Truncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        value is TSelf result || TSelf.TryConvertFromTruncating(value, out result) ||
            TOther.TryConvertToTruncating(value, out result)
            ? result
            : throw new NotSupportedException();

    protected static abstract bool TryConvertFromChecked<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertToChecked<TOther>(TSelf value, out TOther result) where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertFromSaturating<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertToSaturating<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertFromTruncating<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertToTruncating<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther>;
}

public interface INumber<TSelf> :
    INumberBase<TSelf>, IComparable, IComparable<TSelf>, IComparisonOperators<TSelf, TSelf, bool>,
        IModulusOperators<TSelf, TSelf, TSelf>
    where TSelf : INumber<TSelf>
{
    static virtual TSelf Max(TSelf x, TSelf y) => x > y || TSelf.IsNaN(x) ? x : y;
    static virtual TSelf Min(TSelf x, TSelf y) => x < y || TSelf.IsNaN(x) ? x : y;
    static virtual int Sign(TSelf value) => TSelf.IsZero(value) ? 0 : TSelf.IsNegative(value) ? -1 : 1;

    static virtual TSelf Clamp(TSelf value, TSelf min, TSelf max) =>
        min > max ? Math.RefuseBounds(min, max) : TSelf.Min(TSelf.Max(value, min), max);

    static virtual TSelf CopySign(TSelf value, TSelf sign) =>
        TSelf.IsNegative(value) == TSelf.IsNegative(sign) ? value : checked(-value);
}

public interface ISignedNumber<TSelf> : INumberBase<TSelf> where TSelf : ISignedNumber<TSelf>
{
    static abstract TSelf NegativeOne { get; }
}

public interface IUnsignedNumber<TSelf> : INumberBase<TSelf> where TSelf : IUnsignedNumber<TSelf>;

public interface IBinaryNumber<TSelf> : INumber<TSelf>, IBitwiseOperators<TSelf, TSelf, TSelf> where TSelf : IBinaryNumber<TSelf>
{
    static virtual TSelf AllBitsSet => ~TSelf.Zero;
    static abstract bool IsPow2(TSelf value);
    static abstract TSelf Log2(TSelf value);
}

public interface IBinaryInteger<TSelf> : IBinaryNumber<TSelf>, IShiftOperators<TSelf, int, TSelf>
    where TSelf : IBinaryInteger<TSelf>
{
    static virtual (TSelf Quotient, TSelf Remainder) DivRem(TSelf left, TSelf right) => (left / right, left % right);
    static abstract TSelf PopCount(TSelf value);
    static abstract TSelf TrailingZeroCount(TSelf value);
}

public interface IFloatingPointConstants<TSelf> : INumberBase<TSelf> where TSelf : IFloatingPointConstants<TSelf>
{
    static abstract TSelf E { get; }
    static abstract TSelf Pi { get; }
    static abstract TSelf Tau { get; }
}

public interface IFloatingPoint<TSelf> : IFloatingPointConstants<TSelf>, INumber<TSelf>, ISignedNumber<TSelf>
    where TSelf : IFloatingPoint<TSelf>
{
    static abstract TSelf Round(TSelf x, int digits, MidpointRounding mode);
    static virtual TSelf Round(TSelf x) => TSelf.Round(x, 0, MidpointRounding.ToEven);
    static virtual TSelf Round(TSelf x, int digits) => TSelf.Round(x, digits, MidpointRounding.ToEven);
    static virtual TSelf Round(TSelf x, MidpointRounding mode) => TSelf.Round(x, 0, mode);
    static virtual TSelf Ceiling(TSelf x) => TSelf.Round(x, 0, MidpointRounding.ToPositiveInfinity);
    static virtual TSelf Floor(TSelf x) => TSelf.Round(x, 0, MidpointRounding.ToNegativeInfinity);
    static virtual TSelf Truncate(TSelf x) => TSelf.Round(x, 0, MidpointRounding.ToZero);
}

public interface IRootFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : IRootFunctions<TSelf>
{
    static abstract TSelf Sqrt(TSelf x);
    static abstract TSelf Cbrt(TSelf x);
}

public interface IExponentialFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : IExponentialFunctions<TSelf>
{
    static abstract TSelf Exp(TSelf x);
}

public interface ILogarithmicFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : ILogarithmicFunctions<TSelf>
{
    static abstract TSelf Log(TSelf x);
    static abstract TSelf Log2(TSelf x);
    static abstract TSelf Log10(TSelf x);
    static abstract TSelf Log(TSelf x, TSelf newBase);
}

public interface ITrigonometricFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : ITrigonometricFunctions<TSelf>
{
    static abstract TSelf Sin(TSelf x);
    static abstract TSelf Cos(TSelf x);
    static abstract TSelf Tan(TSelf x);
    static abstract TSelf Asin(TSelf x);
    static abstract TSelf Acos(TSelf x);
    static abstract TSelf Atan(TSelf x);
}

public interface IPowerFunctions<TSelf> : INumberBase<TSelf> where TSelf : IPowerFunctions<TSelf>
{
    static abstract TSelf Pow(TSelf x, TSelf y);
}

public interface IFloatingPointIeee754<TSelf> :
    IFloatingPoint<TSelf>, IRootFunctions<TSelf>, IPowerFunctions<TSelf>, IExponentialFunctions<TSelf>,
    ILogarithmicFunctions<TSelf>, ITrigonometricFunctions<TSelf>
    where TSelf : IFloatingPointIeee754<TSelf>
{
    static abstract TSelf Epsilon { get; }
    static abstract TSelf NaN { get; }
    static abstract TSelf PositiveInfinity { get; }
    static abstract TSelf NegativeInfinity { get; }
    static abstract TSelf Atan2(TSelf y, TSelf x);
}

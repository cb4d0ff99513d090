// The members of the numeric interfaces, written once for the built-in types. Each type says only how it becomes
// a long or a double and back; once a method is specialised for the type, those steps fold away.
using System;
using System.Numerics;

namespace Hoist;

internal enum Narrowing { Checked, Saturating, Truncating }

internal interface IBuiltInNumber<T> : INumberBase<T> where T : IBuiltInNumber<T>
{
    // A UInt64 comes as its bits.
    static abstract T FromInteger(long value, bool isUnsigned, Narrowing mode);
    static abstract T FromReal(double value, Narrowing mode);
    static virtual T FromSingle(float value, Narrowing mode) => T.FromReal(value, mode);
    static abstract T FromDecimal(decimal value, Narrowing mode);

    static T IAdditiveIdentity<T, T>.AdditiveIdentity => T.Zero;
    static T IMultiplicativeIdentity<T, T>.MultiplicativeIdentity => T.One;
    static T INumberBase<T>.Zero => default;
    static T INumberBase<T>.One => T.FromInteger(1, false, Narrowing.Truncating);
    static bool INumberBase<T>.IsZero(T value) => value == T.Zero;
    static bool INumberBase<T>.IsFinite(T value) => true;
    static bool INumberBase<T>.IsInfinity(T value) => false;
    static bool INumberBase<T>.IsNaN(T value) => false;

    static T IUnaryPlusOperators<T, T>.operator +(T value) => value;
    static T IIncrementOperators<T>.operator ++(T value) => value + T.One;
    static T IIncrementOperators<T>.operator checked ++(T value) => checked(value + T.One);
    static T IDecrementOperators<T>.operator --(T value) => value - T.One;
    static T IDecrementOperators<T>.operator checked --(T value) => checked(value - T.One);

    static bool INumberBase<T>.TryConvertFromChecked<TOther>(TOther value, out T result) =>
        TryConvert(value, Narrowing.Checked, out result);
    static bool INumberBase<T>.TryConvertFromSaturating<TOther>(TOther value, out T result) =>
        TryConvert(value, Narrowing.Saturating, out result);
    static bool INumberBase<T>.TryConvertFromTruncating<TOther>(TOther value, out T result) =>
        TryConvert(value, Narrowing.Truncating, out result);
    static bool INumberBase<T>.TryConvertToChecked<TOther>(T value, out TOther result) => Decline(out result);
    static bool INumberBase<T>.TryConvertToSaturating<TOther>(T value, out TOther result) => Decline(out result);
    static bool INumberBase<T>.TryConvertToTruncating<TOther>(T value, out TOther result) => Decline(out result);

    private static bool Decline<TOther>(out TOther result)
    {
        result = default;
        return false;
    }

    private static bool TryConvert<TOther>(TOther value, Narrowing mode, out T result)
    {
        switch (value)
        {
            case int number: result = T.FromInteger(number, false, mode); return true;
            case long number: result = T.FromInteger(number, false, mode); return true;
            case short number: result = T.FromInteger(number, false, mode); return true;
            case sbyte number: result = T.FromInteger(number, false, mode); return true;
            case uint number: result = T.FromInteger(number, false, mode); return true;
            case ushort number: result = T.FromInteger(number, false, mode); return true;
            case byte number: result = T.FromInteger(number, false, mode); return true;
            case ulong number: result = T.FromInteger((long)number, true, mode); return true;
            case double number: result = T.FromReal(number, mode); return true;
            case float number: result = T.FromSingle(number, mode); return true;
            case decimal number: result = T.FromDecimal(number, mode); return true;
            default: return Decline(out result);
        }
    }
}

internal interface IBuiltInInteger<T> : IBuiltInNumber<T>, IBinaryInteger<T>, IMinMaxValue<T> where T : IBuiltInInteger<T>
{
    static abstract long Widen(T value);
    static abstract T Narrow(long value);

    private static int Width => 8 * System.Runtime.CompilerServices.Unsafe.SizeOf<T>();
    private static bool IsSigned => T.Widen(T.Narrow(-1)) < 0 && !IsUInt64;
    private static bool IsUInt64 => default(T) is ulong;
    private static ulong BitsOf(T value) => (ulong)T.Widen(value) & ulong.MaxValue >> 64 - Width;
    private static T Exact(long value) => T.Widen(T.Narrow(value)) == value ? T.Narrow(value) : throw new OverflowException();
    private static T Nearest(bool isNegative, Narrowing mode) =>
        mode == Narrowing.Checked ? throw new OverflowException() : isNegative ? T.MinValue : T.MaxValue;

    static T IMinMaxValue<T>.MinValue => T.Narrow(IsSigned ? 1L << Width - 1 : 0);
    static T IMinMaxValue<T>.MaxValue => ~T.MinValue;

    static T IBuiltInNumber<T>.FromInteger(long value, bool isUnsigned, Narrowing mode)
    {
        bool fits = T.Widen(T.Narrow(value)) == value && (value >= 0 || isUnsigned == IsUInt64);
        return fits || mode == Narrowing.Truncating ? T.Narrow(value) : Nearest(value < 0 && !isUnsigned, mode);
    }

    // Only integers wrap: a real that is out of range saturates.
    static T IBuiltInNumber<T>.FromReal(double value, Narrowing mode)
    {
        mode = mode == Narrowing.Checked ? mode : Narrowing.Saturating;
        if (value >= -9223372036854775808.0 && value < 18446744073709551616.0)
            return value < 0 ? T.FromInteger((long)value, false, mode) : T.FromInteger((long)(ulong)value, true, mode);
        return value != value && mode != Narrowing.Checked ? default : Nearest(value < 0, mode);
    }

    static T IBuiltInNumber<T>.FromDecimal(decimal value, Narrowing mode)
    {
        mode = mode == Narrowing.Checked ? mode : Narrowing.Saturating;
        value = decimal.Truncate(value);
        if (value < long.MinValue || value > ulong.MaxValue)
            return Nearest(value < 0, mode);
        return value < 0 ? T.FromInteger((long)value, false, mode) : T.FromInteger((long)(ulong)value, true, mode);
    }

    static T INumberBase<T>.Abs(T value) => T.IsNegative(value) ? checked(-value) : value;
    static bool INumberBase<T>.IsNegative(T value) => value < T.Zero;
    static bool INumberBase<T>.IsPositive(T value) => value >= T.Zero;
    static bool INumberBase<T>.IsInteger(T value) => true;
    static bool IBinaryNumber<T>.IsPow2(T value) => value > T.Zero && BitOperations.IsPow2(BitsOf(value));
    static T IBinaryInteger<T>.PopCount(T value) => T.Narrow(BitOperations.PopCount(BitsOf(value)));
    static T IBinaryInteger<T>.TrailingZeroCount(T value) =>
        T.Narrow(Math.Min(BitOperations.TrailingZeroCount(BitsOf(value)), Width));

    static T IBinaryNumber<T>.Log2(T value)
    {
        if (T.IsNegative(value))
            Throw.NeedNonNegative(nameof(value));
        return T.Narrow(BitOperations.Log2(BitsOf(value)));
    }

    static T IAdditionOperators<T, T, T>.operator +(T left, T right) => T.Narrow(T.Widen(left) + T.Widen(right));
    static T ISubtractionOperators<T, T, T>.operator -(T left, T right) => T.Narrow(T.Widen(left) - T.Widen(right));
    static T IMultiplyOperators<T, T, T>.operator *(T left, T right) => T.Narrow(T.Widen(left) * T.Widen(right));
    static T IAdditionOperators<T, T, T>.operator checked +(T left, T right) =>
        IsUInt64 ? T.Narrow((long)(checked(unchecked((ulong)T.Widen(left)) + unchecked((ulong)T.Widen(right)))))
            : Exact(checked(T.Widen(left) + T.Widen(right)));
    static T ISubtractionOperators<T, T, T>.operator checked -(T left, T right) =>
        IsUInt64 ? T.Narrow((long)(checked(unchecked((ulong)T.Widen(left)) - unchecked((ulong)T.Widen(right)))))
            : Exact(checked(T.Widen(left) - T.Widen(right)));
    static T IMultiplyOperators<T, T, T>.operator checked *(T left, T right) =>
        IsUInt64 ? T.Narrow((long)(checked(unchecked((ulong)T.Widen(left)) * unchecked((ulong)T.Widen(right)))))
            : Exact(checked(T.Widen(left) * T.Widen(right)));
    static T IDivisionOperators<T, T, T>.operator /(T left, T right) =>
        IsUInt64 ? T.Narrow((long)((ulong)T.Widen(left) / (ulong)T.Widen(right)))
            : Width < 32 ? T.Narrow(T.Widen(left) / T.Widen(right)) : Exact(T.Widen(left) / T.Widen(right));
    static T IModulusOperators<T, T, T>.operator %(T left, T right) =>
        T.Narrow(IsUInt64 ? (long)((ulong)T.Widen(left) % (ulong)T.Widen(right)) : T.Widen(left) % T.Widen(right));
    static T IUnaryNegationOperators<T, T>.operator -(T value) => T.Zero - value;
    static T IUnaryNegationOperators<T, T>.operator checked -(T value) => checked(T.Zero - value);
    static T IBitwiseOperators<T, T, T>.operator &(T left, T right) => T.Narrow(T.Widen(left) & T.Widen(right));
    static T IBitwiseOperators<T, T, T>.operator |(T left, T right) => T.Narrow(T.Widen(left) | T.Widen(right));
    static T IBitwiseOperators<T, T, T>.operator ^(T left, T right) => T.Narrow(T.Widen(left) ^ T.Widen(right));
    static T IBitwiseOperators<T, T, T>.operator ~(T value) => T.Narrow(~T.Widen(value));
    static T IShiftOperators<T, int, T>.operator <<(T value, int count) => T.Narrow(T.Widen(value) << (count & Width - 1));
    static T IShiftOperators<T, int, T>.operator >>(T value, int count) =>
        IsSigned ? T.Narrow(T.Widen(value) >> (count & Width - 1)) : value >>> count;
    static T IShiftOperators<T, int, T>.operator >>>(T value, int count) =>
        T.Narrow((long)(BitsOf(value) >> (count & Width - 1)));
    static bool IEqualityOperators<T, T, bool>.operator ==(T left, T right) => T.Widen(left) == T.Widen(right);
    static bool IEqualityOperators<T, T, bool>.operator !=(T left, T right) => T.Widen(left) != T.Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator <(T left, T right) =>
        IsUInt64 ? (ulong)T.Widen(left) < (ulong)T.Widen(right) : T.Widen(left) < T.Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator >(T left, T right) => right < left;
    static bool IComparisonOperators<T, T, bool>.operator <=(T left, T right) => !(right < left);
    static bool IComparisonOperators<T, T, bool>.operator >=(T left, T right) => !(left < right);
}

// Rounding a double's sum, product or quotient to a float gives the float's own.
internal interface IBuiltInReal<T> : IBuiltInNumber<T>, IFloatingPointIeee754<T>, IMinMaxValue<T> where T : IBuiltInReal<T>
{
    static abstract double Widen(T value);
    static abstract T Narrow(double value);

    private static bool IsSingle => default(T) is float;

    static T IBuiltInNumber<T>.FromReal(double value, Narrowing mode) => T.Narrow(value);
    static T IBuiltInNumber<T>.FromDecimal(decimal value, Narrowing mode) => T.Narrow((double)value);

    static T IBuiltInNumber<T>.FromInteger(long value, bool isUnsigned, Narrowing mode) =>
        T.Narrow(IsSingle ? (isUnsigned ? (float)(ulong)value : value) : (isUnsigned ? (double)(ulong)value : value));

    static T IMinMaxValue<T>.MinValue => -T.MaxValue;
    static T IMinMaxValue<T>.MaxValue => T.Narrow(IsSingle ? float.MaxValue : double.MaxValue);
    static T ISignedNumber<T>.NegativeOne => T.Narrow(-1);
    static T IFloatingPointIeee754<T>.Epsilon => T.Narrow(IsSingle ? float.Epsilon : double.Epsilon);
    static T IFloatingPointIeee754<T>.NaN => T.Narrow(double.NaN);
    static T IFloatingPointIeee754<T>.PositiveInfinity => T.Narrow(double.PositiveInfinity);
    static T IFloatingPointIeee754<T>.NegativeInfinity => T.Narrow(double.NegativeInfinity);
    static T IFloatingPointConstants<T>.E => T.Narrow(double.E);
    static T IFloatingPointConstants<T>.Pi => T.Narrow(double.Pi);
    static T IFloatingPointConstants<T>.Tau => T.Narrow(double.Tau);

    static T IAdditionOperators<T, T, T>.operator +(T left, T right) => T.Narrow(T.Widen(left) + T.Widen(right));
    static T ISubtractionOperators<T, T, T>.operator -(T left, T right) => T.Narrow(T.Widen(left) - T.Widen(right));
    static T IMultiplyOperators<T, T, T>.operator *(T left, T right) => T.Narrow(T.Widen(left) * T.Widen(right));
    static T IDivisionOperators<T, T, T>.operator /(T left, T right) => T.Narrow(T.Widen(left) / T.Widen(right));
    static T IModulusOperators<T, T, T>.operator %(T left, T right) => T.Narrow(T.Widen(left) % T.Widen(right));
    static T IUnaryNegationOperators<T, T>.operator -(T value) => T.Narrow(-T.Widen(value));
}

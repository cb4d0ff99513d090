// Integers of any size: arithmetic, bits and comparison.
using Hoist;

namespace System.Numerics;

[DefinedIn("System.Runtime.Numerics")]
public readonly partial struct BigInteger : IBinaryInteger<BigInteger>, ISignedNumber<BigInteger>
{
    // A value that fits in an int is just `_sign`, with no words. Any other has words, and a sign of 1 or -1.
    private readonly int _sign;
    private readonly uint[] _words;

    private BigInteger(uint[] words, bool isNegative)
    {
        int length = Magnitudes.TrimmedLength(words);
        long small = length == 0 ? 0 : isNegative ? -(long)words[0] : words[0];
        if (length <= 1 && small == (int)small)
            _sign = (int)small;
        else
            (_sign, _words) = (isNegative ? -1 : 1, length == words.Length ? words : words[..length]);
    }

    public static BigInteger Zero => default;
    public static BigInteger One => 1;
    public static BigInteger MinusOne => -1;

    public int Sign => Math.Sign(_sign);
    public bool IsZero => _sign == 0;
    public bool IsOne => _words == null && _sign == 1;
    public bool IsEven => ((_words == null ? (uint)_sign : _words[0]) & 1) == 0;
    public bool IsPowerOfTwo => _sign > 0 && PopCount(this).IsOne;

    private uint[] Words => _words ?? (_sign == 0 ? [] : [(uint)Math.Abs((long)_sign)]);

    private static bool AreSmall(BigInteger left, BigInteger right) => left._words == null && right._words == null;

    public static BigInteger operator +(BigInteger value) => value;
    public static BigInteger operator -(BigInteger value) =>
        value._words == null ? -(long)value._sign : new BigInteger(value._words, value._sign > 0);
    public static BigInteger operator ++(BigInteger value) => value + One;
    public static BigInteger operator --(BigInteger value) => value - One;
    public static BigInteger operator -(BigInteger left, BigInteger right) => left + -right;

    public static BigInteger operator +(BigInteger left, BigInteger right)
    {
        if (AreSmall(left, right))
            return (long)left._sign + right._sign;
        uint[] a = left.Words, b = right.Words;
        if (left._sign < 0 == right._sign < 0)
            return new(Magnitudes.Add(a, b), left._sign < 0);
        return Magnitudes.Compare(a, b) >= 0
            ? new(Magnitudes.Subtract(a, b), left._sign < 0) : new(Magnitudes.Subtract(b, a), right._sign < 0);
    }

    public static BigInteger operator *(BigInteger left, BigInteger right) => AreSmall(left, right)
        ? (long)left._sign * right._sign
        : new BigInteger(Magnitudes.Multiply(left.Words, right.Words), left._sign < 0 != right._sign < 0);

    public static BigInteger operator /(BigInteger dividend, BigInteger divisor) => DivRem(dividend, divisor).Quotient;
    public static BigInteger operator %(BigInteger dividend, BigInteger divisor) => DivRem(dividend, divisor).Remainder;

    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger left, BigInteger right)
    {
        if (AreSmall(left, right) || right.IsZero)
            return Math.DivRem((long)left._sign, right._sign);
        uint[] quotient = Magnitudes.Divide(left.Words, right.Words, out uint[] remainder);
        return (new(quotient, left._sign < 0 != right._sign < 0), new(remainder, left._sign < 0));
    }

    public static BigInteger DivRem(BigInteger dividend, BigInteger divisor, out BigInteger remainder)
    {
        (BigInteger quotient, remainder) = DivRem(dividend, divisor);
        return quotient;
    }

    public static BigInteger Add(BigInteger left, BigInteger right) => left + right;
    public static BigInteger Subtract(BigInteger left, BigInteger right) => left - right;
    public static BigInteger Multiply(BigInteger left, BigInteger right) => left * right;
    public static BigInteger Divide(BigInteger dividend, BigInteger divisor) => dividend / divisor;
    public static BigInteger Remainder(BigInteger dividend, BigInteger divisor) => dividend % divisor;
    public static BigInteger Negate(BigInteger value) => -value;
    public static BigInteger Abs(BigInteger value) => value._sign < 0 ? -value : value;
    public static BigInteger Clamp(BigInteger value, BigInteger min, BigInteger max) =>
        min <= max ? Min(Max(value, min), max) : throw new ArgumentException($"'{min}' cannot be greater than {max}.");
    public static BigInteger Max(BigInteger left, BigInteger right) => left < right ? right : left;
    public static BigInteger Min(BigInteger left, BigInteger right) => left > right ? right : left;

    public static BigInteger GreatestCommonDivisor(BigInteger left, BigInteger right)
    {
        while (!right.IsZero)
            (left, right) = (right, left % right);
        return Abs(left);
    }

    public static BigInteger Pow(BigInteger value, int exponent)
    {
        Throw.IfNegative(exponent, nameof(exponent));
        BigInteger result = One;
        for (int bit = BitOperations.Log2((uint)exponent); bit >= 0; bit--)
            result = (exponent >> bit & 1) == 0 ? result * result : result * result * value;
        return result;
    }

    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        if (exponent._sign < 0)
            Throw.Requirement(exponent, nameof(exponent), "be a non-negative value");
        BigInteger result = One % modulus;
        value %= modulus;
        uint[] bits = exponent.Words;
        for (long bit = exponent.GetBitLength() - 1; bit >= 0; bit--)
        {
            result = result * result % modulus;
            if ((bits[bit / 32] >> (int)(bit % 32) & 1) != 0)
                result = result * value % modulus;
        }
        return result;
    }

    public static double Log(BigInteger value) => Log(value, Math.E);
    public static double Log10(BigInteger value) => Log(value, 10);

    public static double Log(BigInteger value, double baseValue)
    {
        int dropped = value._words == null ? 0 : (int)value.GetBitLength() - 64;
        return Math.Log((double)(value >> dropped), baseValue) + (dropped == 0 ? 0 : dropped / Math.Log(baseValue, 2));
    }

    // Bits are those of the two's complement, in which a negative number has ones without end.

    public long GetBitLength()
    {
        uint[] words = (_sign < 0 ? ~this : this).Words;
        return words.Length == 0 ? 0 : 32L * words.Length - BitOperations.LeadingZeroCount(words[^1]);
    }

    public static BigInteger operator ~(BigInteger value) => -value - One;
    public static BigInteger operator &(BigInteger left, BigInteger right) =>
        AreSmall(left, right) ? left._sign & right._sign : Combine(left, right, static (a, b) => a & b);
    public static BigInteger operator |(BigInteger left, BigInteger right) =>
        AreSmall(left, right) ? left._sign | right._sign : Combine(left, right, static (a, b) => a | b);
    public static BigInteger operator ^(BigInteger left, BigInteger right) =>
        AreSmall(left, right) ? left._sign ^ right._sign : Combine(left, right, static (a, b) => a ^ b);
    public static BigInteger operator <<(BigInteger value, int shift) => Shift(value, shift);
    public static BigInteger operator >>(BigInteger value, int shift) => Shift(value, -(long)shift);

    // A negative number counts as the fewest whole words that hold it.
    public static BigInteger operator >>>(BigInteger value, int shiftAmount) =>
        (shiftAmount > 0 ? AsUnsigned(value) : value) >> shiftAmount;

    public static bool IsPow2(BigInteger value) => value.IsPowerOfTwo;

    public static BigInteger Log2(BigInteger value)
    {
        if (value._sign < 0)
            Throw.NeedNonNegative(nameof(value));
        return Math.Max(value.GetBitLength() - 1, 0);
    }

    public static BigInteger PopCount(BigInteger value)
    {
        long count = 0;
        foreach (uint word in AsUnsigned(value).Words)
            count += BitOperations.PopCount(word);
        return count;
    }

    public static BigInteger TrailingZeroCount(BigInteger value) => value.IsZero ? 32 : Log2(value & -value);

    private static BigInteger AsUnsigned(BigInteger value) =>
        value._sign >= 0 ? value : new(value.Complement((int)(value.GetBitLength() / 32) + 1), false);

    private static BigInteger Shift(BigInteger value, long count)
    {
        if (value._words == null && count < 32)
            return count >= 0 ? (long)value._sign << (int)count : value._sign >> (int)Math.Min(-count, 31);
        if (count >= 0)
            return new(Magnitudes.ShiftLeft(value.Words, count), value._sign < 0);
        return value._sign < 0 ? ~Shift(~value, count) : new(Magnitudes.ShiftRight(value.Words, -count), false);
    }

    // The low words of the two's complement.
    private uint[] Complement(int count)
    {
        uint[] words = (_sign < 0 ? ~this : this).Words, result = new uint[count];
        for (int i = 0; i < count; i++)
            result[i] = (i < words.Length ? words[i] : 0) ^ (uint)(_sign >> 31);
        return result;
    }

    // Takes the array over.
    private static BigInteger FromComplement(uint[] words)
    {
        if (words.Length == 0 || (int)words[^1] >= 0)
            return new(words, false);
        for (int i = 0; i < words.Length; i++)
            words[i] = ~words[i];
        return ~new BigInteger(words, false);
    }

    private static BigInteger Combine(BigInteger left, BigInteger right, Func<uint, uint, uint> operation)
    {
        int count = Math.Max(left.Words.Length, right.Words.Length) + 1;
        uint[] a = left.Complement(count), b = right.Complement(count);
        for (int i = 0; i < count; i++)
            a[i] = operation(a[i], b[i]);
        return FromComplement(a);
    }

    public static int Compare(BigInteger left, BigInteger right)
    {
        if (AreSmall(left, right) || left._sign < 0 != right._sign < 0)
            return left._sign.CompareTo(right._sign);
        int order = left._words == null ? -1 : right._words == null ? 1 : Magnitudes.Compare(left._words, right._words);
        return left._sign < 0 ? -order : order;
    }

    public int CompareTo(BigInteger other) => Compare(this, other);
    public int CompareTo(long other) => Compare(this, other);
    public int CompareTo(ulong other) => Compare(this, other);

    public int CompareTo(object obj) => obj is BigInteger other ? CompareTo(other) : obj == null ? 1
        : throw new ArgumentException("The parameter must be a BigInteger.", nameof(obj));

    public bool Equals(BigInteger other) => this == other;
    public bool Equals(long other) => this == other;
    public bool Equals(ulong other) => this == other;
    public override bool Equals(object obj) => obj is BigInteger other && this == other;

    public override int GetHashCode()
    {
        int hash = _sign;
        foreach (uint word in _words ?? [])
            hash = HashCode.Mix(hash, (int)word);
        return hash;
    }

    public static bool operator ==(BigInteger left, BigInteger right) => Compare(left, right) == 0;
    public static bool operator !=(BigInteger left, BigInteger right) => Compare(left, right) != 0;
    public static bool operator <(BigInteger left, BigInteger right) => Compare(left, right) < 0;
    public static bool operator <=(BigInteger left, BigInteger right) => Compare(left, right) <= 0;
    public static bool operator >(BigInteger left, BigInteger right) => Compare(left, right) > 0;
    public static bool operator >=(BigInteger left, BigInteger right) => Compare(left, right) >= 0;
    public static bool operator ==(BigInteger left, long right) => Compare(left, right) == 0;
    public static bool operator !=(BigInteger left, long right) => Compare(left, right) != 0;
    public static bool operator <(BigInteger left, long right) => Compare(left, right) < 0;
    public static bool operator <=(BigInteger left, long right) => Compare(left, right) <= 0;
    public static bool operator >(BigInteger left, long right) => Compare(left, right) > 0;
    public static bool operator >=(BigInteger left, long right) => Compare(left, right) >= 0;
    public static bool operator ==(long left, BigInteger right) => Compare(left, right) == 0;
    public static bool operator !=(long left, BigInteger right) => Compare(left, right) != 0;
    public static bool operator <(long left, BigInteger right) => Compare(left, right) < 0;
    public static bool operator <=(long left, BigInteger right) => Compare(left, right) <= 0;
    public static bool operator >(long left, BigInteger right) => Compare(left, right) > 0;
    public static bool operator >=(long left, BigInteger right) => Compare(left, right) >= 0;
    public static bool operator ==(BigInteger left, ulong right) => Compare(left, right) == 0;
    public static bool operator !=(BigInteger left, ulong right) => Compare(left, right) != 0;
    public static bool operator <(BigInteger left, ulong right) => Compare(left, right) < 0;
    public static bool operator <=(BigInteger left, ulong right) => Compare(left, right) <= 0;
    public static bool operator >(BigInteger left, ulong right) => Compare(left, right) > 0;
    public static bool operator >=(BigInteger left, ulong right) => Compare(left, right) >= 0;
    public static bool operator ==(ulong left, BigInteger right) => Compare(left, right) == 0;
    public static bool operator !=(ulong left, BigInteger right) => Compare(left, right) != 0;
    public static bool operator <(ulong left, BigInteger right) => Compare(left, right) < 0;
    public static bool operator <=(ulong left, BigInteger right) => Compare(left, right) <= 0;
    public static bool operator >(ulong left, BigInteger right) => Compare(left, right) > 0;
    public static bool operator >=(ulong left, BigInteger right) => Compare(left, right) >= 0;
}

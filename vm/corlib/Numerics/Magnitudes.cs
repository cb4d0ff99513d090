// Arithmetic on natural numbers, as arrays of 32-bit words with the least significant first. Those compared or
// divided have no leading zero word; results may.
using System;
using System.Numerics;

namespace Hoist;

internal static class Magnitudes
{
    private const int ShortestSplit = 48;

    internal static int TrimmedLength(uint[] words)
    {
        int length = words.Length;
        while (length > 0 && words[length - 1] == 0)
            length--;
        return length;
    }

    internal static int Compare(uint[] left, uint[] right)
    {
        if (left.Length != right.Length)
            return left.Length < right.Length ? -1 : 1;
        for (int i = left.Length - 1; i >= 0; i--)
            if (left[i] != right[i])
                return left[i] < right[i] ? -1 : 1;
        return 0;
    }

    internal static uint[] Add(uint[] left, uint[] right)
    {
        if (left.Length < right.Length)
            (left, right) = (right, left);
        var sum = new uint[left.Length];
        ulong carry = 0;
        for (int i = 0; i < left.Length; i++, carry >>= 32)
            sum[i] = (uint)(carry += (ulong)left[i] + (i < right.Length ? right[i] : 0));
        return carry == 0 ? sum : [.. sum, 1];
    }

    // `left` is not the smaller.
    internal static uint[] Subtract(uint[] left, uint[] right)
    {
        var difference = new uint[left.Length];
        long carry = 0;
        for (int i = 0; i < left.Length; i++, carry >>= 32)
            difference[i] = (uint)(carry += (long)left[i] - (i < right.Length ? right[i] : 0));
        return difference;
    }

    internal static uint[] Multiply(uint[] left, uint[] right)
    {
        if (left.Length > right.Length)
            (left, right) = (right, left);
        if (left.Length >= ShortestSplit)
            return MultiplyByHalves(left, right);
        var product = new uint[left.Length + right.Length];
        for (int i = 0; i < left.Length; i++)
        {
            ulong factor = left[i], carry = 0;
            for (int j = 0; j < right.Length; j++, carry >>= 32)
                product[i + j] = (uint)(carry += factor * right[j] + product[i + j]);
            product[i + right.Length] = (uint)carry;
        }
        return product;
    }

    // Karatsuba's way, in which three products of halves do for four. `right` is not the shorter.
    private static uint[] MultiplyByHalves(uint[] left, uint[] right)
    {
        int half = right.Length / 2, cut = Math.Min(half, left.Length);
        uint[] a = left[..cut], b = left[cut..], c = right[..half], d = right[half..];
        uint[] low = Multiply(a, c), high = Multiply(b, d);
        uint[] middle = b.Length == 0 ? Multiply(a, d) : Subtract(Subtract(Multiply(Add(a, b), Add(c, d)), low), high);
        var product = new uint[left.Length + right.Length];
        low.CopyTo(product, 0);
        if (b.Length > 0)
            high.CopyTo(product, 2 * half);
        ulong carry = 0;
        for (int i = half; i < product.Length; i++, carry >>= 32)
            product[i] = (uint)(carry += (ulong)product[i] + (i - half < middle.Length ? middle[i - half] : 0));
        return product;
    }

    // These two work in place on the first `length` words, and return what is left over.
    internal static uint MultiplyAdd(uint[] words, int length, uint factor, ulong carry)
    {
        for (int i = 0; i < length; i++, carry >>= 32)
            words[i] = (uint)(carry += (ulong)words[i] * factor);
        return (uint)carry;
    }

    internal static uint DivideBy(uint[] words, int length, uint divisor)
    {
        ulong rest = 0;
        for (int i = length - 1; i >= 0; i--)
        {
            rest = rest << 32 | words[i];
            ulong digit = rest / divisor;
            words[i] = (uint)digit;
            rest -= digit * divisor;
        }
        return (uint)rest;
    }

    // Always adds a word at the top.
    internal static uint[] ShiftLeft(uint[] words, long count)
    {
        int whole = checked((int)(count / 32));
        var shifted = new uint[checked(words.Length + whole + 1)];
        ulong carry = 0;
        for (int i = 0; i < words.Length; i++, carry >>= 32)
            shifted[whole + i] = (uint)(carry |= (ulong)words[i] << (int)(count % 32));
        shifted[^1] = (uint)carry;
        return shifted;
    }

    internal static uint[] ShiftRight(uint[] words, long count)
    {
        int whole = (int)Math.Min(count / 32, words.Length);
        var shifted = new uint[words.Length - whole];
        for (int i = whole; i < words.Length; i++)
            shifted[i - whole] = (uint)((words[i] | (i + 1 < words.Length ? (ulong)words[i + 1] << 32 : 0)) >> (int)(count % 32));
        return shifted;
    }

    // Long division (Knuth's algorithm D). With the divisor's top bit set, a digit that is guessed from the top
    // words is at most two too large.
    internal static uint[] Divide(uint[] dividend, uint[] divisor, out uint[] remainder)
    {
        if (dividend.Length < divisor.Length)
        {
            remainder = dividend;
            return [];
        }
        if (divisor.Length == 1)
        {
            uint[] copy = [.. dividend];
            remainder = [DivideBy(copy, copy.Length, divisor[0])];
            return copy;
        }
        int size = divisor.Length, shift = BitOperations.LeadingZeroCount(divisor[^1]);
        uint[] rest = ShiftLeft(dividend, shift), quotient = new uint[dividend.Length - size + 1];
        divisor = ShiftLeft(divisor, shift);
        for (int place = quotient.Length - 1; place >= 0; place--)
        {
            ulong top = (ulong)rest[place + size] << 32 | rest[place + size - 1];
            uint digit = (uint)Math.Min(top / divisor[size - 1], uint.MaxValue);
            for (bool isNegative = SubtractMultiple(rest, place, divisor, digit); isNegative; digit--)
                isNegative = !AddBack(rest, place, divisor);
            quotient[place] = digit;
        }
        remainder = ShiftRight(rest, shift);
        return quotient;
    }

    // These two return whether they carried out of the top word.
    private static bool SubtractMultiple(uint[] rest, int place, uint[] divisor, uint digit)
    {
        ulong borrow = 0;
        for (int i = 0; i < divisor.Length; i++)
        {
            borrow += (ulong)divisor[i] * digit;
            long difference = (long)rest[place + i] - (uint)borrow;
            rest[place + i] = (uint)difference;
            borrow = (borrow >> 32) + ((ulong)difference >> 63);
        }
        return borrow != 0;
    }

    private static bool AddBack(uint[] rest, int place, uint[] divisor)
    {
        ulong carry = 0;
        for (int i = 0; i < divisor.Length; i++, carry >>= 32)
            rest[place + i] = (uint)(carry += (ulong)rest[place + i] + divisor[i]);
        return carry != 0;
    }
}

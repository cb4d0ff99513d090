// Comparing and searching text. As in .NET's invariant mode, every comparison is ordinal, with or without case.
using System;
using System.Runtime.CompilerServices;

namespace Hoist;

internal static class Chars
{
    internal const string LineEndings = "\r\n\f\u0085\u2028\u2029";
    private const int ShortRun = 8;

    // For runs that do not overlap. A short one takes a few stores, which may cover some characters twice.
    internal static void Move(ref char target, ref char source, int count)
    {
        if (count > ShortRun)
        {
            Native.MoveChars(ref target, ref source, count);
        }
        else if (count >= 4)
        {
            Unsafe.As<char, long>(ref target) = Unsafe.As<char, long>(ref source);
            Unsafe.As<char, long>(ref Unsafe.Add(ref target, count - 4)) = Unsafe.As<char,
                long>(ref Unsafe.Add(ref source, count - 4));
        }
        else if (count > 0)
        {
            target = source;
            Unsafe.Add(ref target, count >> 1) = Unsafe.Add(ref source, count >> 1);
            Unsafe.Add(ref target, count - 1) = Unsafe.Add(ref source, count - 1);
        }
    }

    internal static bool IgnoresCase(StringComparison comparisonType)
    {
        if ((uint)comparisonType > (uint)StringComparison.OrdinalIgnoreCase)
            Throw.Argument("The string comparison type passed in is currently not supported.", nameof(comparisonType));
        return ((int)comparisonType & 1) != 0;
    }

    internal static int Compare(ReadOnlySpan<char> left, ReadOnlySpan<char> right, bool ignoreCase)
    {
        int common = Math.Min(left.Length, right.Length);
        int order = ignoreCase ? CompareFolded(left, right, common)
            : Native.CompareChars(ref left._reference, ref right._reference, common);
        return order != 0 ? order : left.Length - right.Length;
    }

    private static int CompareFolded(ReadOnlySpan<char> left, ReadOnlySpan<char> right, int count)
    {
        for (int i = 0; i < count; i++)
        {
            int order = left[i] == right[i] ? 0 : InCase(left, i, true) - InCase(right, i, true);
            if (order != 0)
                return order;
        }
        return 0;
    }

    // A code unit of the text with its case changed. Outside the basic plane that alters only the low surrogate.
    internal static char InCase(ReadOnlySpan<char> text, int index, bool upper)
    {
        char c = text[index];
        if (char.IsLowSurrogate(c) && index > 0 && char.IsHighSurrogate(text[index - 1]))
            return char.LowSurrogateOf(Native.ChangeCase(char.ConvertToUtf32(text[index - 1], c), upper));
        return upper ? char.ToUpper(c) : char.ToLower(c);
    }

    internal static bool Equal(ReadOnlySpan<char> left, ReadOnlySpan<char> right, bool ignoreCase) =>
        left.Length == right.Length && StartsWith(left, right, ignoreCase);

    internal static bool StartsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> prefix, bool ignoreCase) =>
        prefix.Length <= text.Length && (ignoreCase ? CompareFolded(text, prefix, prefix.Length) == 0 : HasPrefix(text, prefix));

    // Most texts that differ do so at once, which saves the call to C.
    private static bool HasPrefix(ReadOnlySpan<char> text, ReadOnlySpan<char> prefix) => prefix.Length > ShortRun
        ? text[0] == prefix[0] && Runs.Same(ref text._reference, ref prefix._reference, prefix.Length)
        : Runs.CommonLength(ref text._reference, ref prefix._reference, prefix.Length) == prefix.Length;

    internal static bool EndsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> suffix, bool ignoreCase) =>
        suffix.Length <= text.Length && StartsWith(text.Slice(text.Length - suffix.Length), suffix, ignoreCase);

    internal static int IndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, bool ignoreCase)
    {
        if (!ignoreCase)
            return Native.FindChars(ref text._reference, text.Length, ref wanted._reference, wanted.Length);
        for (int i = 0; i <= text.Length - wanted.Length; i++)
        {
            if (StartsWith(text.Slice(i), wanted, true))
                return i;
        }
        return -1;
    }

    internal static int LastIndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, bool ignoreCase)
    {
        int i = text.Length - wanted.Length;
        while (i >= 0 && !StartsWith(text.Slice(i), wanted, ignoreCase))
            i--;
        return Math.Max(i, -1);
    }

    // An ASCII letter differs from its other case in one bit, which is simply set. No other character changes case into ASCII.
    internal static int HashIgnoringCase(ReadOnlySpan<char> text)
    {
        int hash = 0;
        for (int i = 0; i < text.Length; i++)
            hash = 131 * hash + (text[i] < 0x80 ? text[i] | 0x20 : InCase(text, i, true));
        return HashCode.Mix(hash, text.Length);
    }

    // An empty set stands for white space.
    internal static bool IsIn(char c, ReadOnlySpan<char> set)
    {
        for (int i = 0; i < set.Length; i++)
        {
            if (set[i] == c)
                return true;
        }
        return set.IsEmpty && char.IsWhiteSpace(c);
    }

    internal static int LeadingCount(ReadOnlySpan<char> text, ReadOnlySpan<char> set)
    {
        int count = 0;
        while (count < text.Length && IsIn(text[count], set))
            count++;
        return count;
    }

    internal static int TrimmedLength(ReadOnlySpan<char> text, ReadOnlySpan<char> set)
    {
        int length = text.Length;
        while (length > 0 && IsIn(text[length - 1], set))
            length--;
        return length;
    }

    // -1 if it is no hexadecimal digit.
    internal static int HexValue(char c) =>
        char.IsAsciiDigit(c) ? c - '0' : (uint)((c | 0x20) - 'a') < 6 ? (c | 0x20) - 'a' + 10 : -1;
}

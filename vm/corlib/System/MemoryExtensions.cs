// Searching, comparing, trimming and sorting spans, and making them from arrays and strings.
using System.Collections.Generic;
using Hoist;

namespace System;

[DefinedIn("System.Memory")]
public static partial class MemoryExtensions
{
    // Views

    public static Span<T> AsSpan<T>(this T[] array) => new Span<T>(array);
    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);
    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new Span<T>(array, start, length);
    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) => new Span<T>(array)[startIndex..];
    public static Span<T> AsSpan<T>(this T[] array, Range range) => new Span<T>(array)[range];
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => segment;

    public static ReadOnlySpan<char> AsSpan(this string text) =>
        text == null ? default : new ReadOnlySpan<char>(ref text.At(0), text.Length);

    public static ReadOnlySpan<char> AsSpan(this string text, int start) => text.AsSpan(start, text.AsSpan().Length - start);
    public static ReadOnlySpan<char> AsSpan(this string text, Index startIndex) => text.AsSpan()[startIndex..];
    public static ReadOnlySpan<char> AsSpan(this string text, Range range) => text.AsSpan()[range];

    public static ReadOnlySpan<char> AsSpan(this string text, int start, int length)
    {
        ReadOnlySpan<char> all = text.AsSpan();
        if (!Runs.InRange(start, length, all.Length))
            Throw.OutOfRange(nameof(start));
        return all.Slice(start, length);
    }

    public static Memory<T> AsMemory<T>(this T[] array) => new Memory<T>(array);
    public static Memory<T> AsMemory<T>(this T[] array, int start) => new Memory<T>(array).Slice(start);
    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new Memory<T>(array, start, length);
    public static Memory<T> AsMemory<T>(this T[] array, Range range) => new Memory<T>(array)[range];
    public static ReadOnlyMemory<char> AsMemory(this string text) => new ReadOnlyMemory<char>(text, 0, text.AsSpan().Length);
    public static ReadOnlyMemory<char> AsMemory(this string text, int start) => text.AsMemory().Slice(start);
    public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length) => text.AsMemory().Slice(start, length);
    public static ReadOnlyMemory<char> AsMemory(this string text, Range range) => text.AsMemory()[range];

    public static void CopyTo<T>(this T[] source, Span<T> destination) => new ReadOnlySpan<T>(source).CopyTo(destination);

    // Comparing

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        Runs.CommonLength(ref span._reference, ref other._reference, span.Length < other.Length ? span.Length : other.Length);

    private static bool Same<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        span.Length == other.Length && Runs.Same(ref span._reference, ref other._reference, span.Length);

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IEquatable<T> =>
        Same(span, other);

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer = null)
    {
        if (comparer == null || span.Length != other.Length)
            return Same(span, other);
        for (int i = 0; i < span.Length; i++)
        {
            if (!comparer.Equals(span[i], other[i]))
                return false;
        }
        return true;
    }

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IComparable<T>
    {
        for (int i = 0; i < span.Length && i < other.Length; i++)
        {
            int order = Comparer<T>.Default.Compare(span[i], other[i]);
            if (order != 0)
                return order;
        }
        return typeof(T) == typeof(char) ||
            typeof(T) == typeof(byte) ? span.Length - other.Length : span.Length.CompareTo(other.Length);
    }

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        span.CommonPrefixLength(value) == value.Length;

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        value.Length <= span.Length && Same(span.Slice(span.Length - value.Length), value);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        !span.IsEmpty && EqualityComparer<T>.Default.Equals(span[0], value);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        !span.IsEmpty && EqualityComparer<T>.Default.Equals(span[^1], value);

    // Searching

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> => span.IndexOf(value) >= 0;

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        Runs.IndexOf(ref span._reference, span.Length, value);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        Runs.LastIndexOf(ref span._reference, span.Length, value);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>
    {
        for (int i = 0; i <= span.Length - value.Length; i++)
        {
            if (span.Slice(i).StartsWith(value))
                return i;
        }
        return -1;
    }

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>
    {
        for (int i = span.Length - value.Length; i >= 0; i--)
        {
            if (span.Slice(i).StartsWith(value))
                return i;
        }
        return -1;
    }

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        span.IndexOfAny([value0, value1]);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        span.IndexOfAny([value0, value1, value2]);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>
    {
        for (int i = 0; i < span.Length; i++)
        {
            if (values.Contains(span[i]))
                return i;
        }
        return -1;
    }

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>
    {
        int index = span.Length - 1;
        while (index >= 0 && !values.Contains(span[index]))
            index--;
        return index;
    }

    public static int Count<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> => span.Count(value, null);

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>
    {
        int count = 0;
        for (int found; !value.IsEmpty && (found = span.IndexOf(value)) >= 0; count++)
            span = span.Slice(found + value.Length);
        return count;
    }

    public static int BinarySearch<T, TComparable>(this ReadOnlySpan<T> span, TComparable comparable)
        where TComparable : IComparable<T>
    {
        int low = 0, high = span.Length - 1;
        while (low <= high)
        {
            int middle = low + (high - low) / 2, order = comparable.CompareTo(span[middle]);
            if (order == 0)
                return middle;
            if (order > 0)
                low = middle + 1;
            else
                high = middle - 1;
        }
        return ~low;
    }

    // Changing

    public static void Reverse<T>(this Span<T> span) => Runs.Reverse(ref span._reference, span.Length);

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue) where T : IEquatable<T>
    {
        foreach (ref T item in span)
        {
            if (EqualityComparer<T>.Default.Equals(item, oldValue))
                item = newValue;
        }
    }

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, (IComparer<T>)null);

    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T> =>
        Sorting.Sort(span, comparer);

    public static void Sort<T>(this Span<T> span, Comparison<T> comparison)
    {
        Throw.IfNull(comparison, nameof(comparison));
        Sorting.Sort(span, comparison);
    }

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items)
    {
        if (keys.Length != items.Length)
            Throw.Argument("Length of items must be same as length of keys.");
        Sorting.Sort(keys, items, (IComparer<TKey>)null);
    }

    // Text

    public static bool Equals(this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        Chars.Equal(span, other, Chars.IgnoresCase(comparisonType));

    public static int CompareTo(this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        Chars.Compare(span, other, Chars.IgnoresCase(comparisonType));

    public static bool StartsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Chars.StartsWith(span, value, Chars.IgnoresCase(comparisonType));

    public static bool EndsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Chars.EndsWith(span, value, Chars.IgnoresCase(comparisonType));

    public static bool Contains(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        span.IndexOf(value, comparisonType) >= 0;

    public static int IndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Chars.IndexOf(span, value, Chars.IgnoresCase(comparisonType));

    public static int LastIndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Chars.LastIndexOf(span, value, Chars.IgnoresCase(comparisonType));

    public static bool IsWhiteSpace(this ReadOnlySpan<char> span) => span.TrimStart().IsEmpty;

    public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        ChangeCase(source, destination, true);
    public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        ChangeCase(source, destination, false);

    private static int ChangeCase(ReadOnlySpan<char> source, Span<char> destination, bool upper)
    {
        if (destination.Length < source.Length)
            return -1;
        for (int i = 0; i < source.Length; i++)
            destination[i] = Chars.InCase(source, i, upper);
        return source.Length;
    }

    // An empty set of characters to trim means white space.

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span) => span.TrimStart().TrimEnd();
    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span) => span.Slice(Chars.LeadingCount(span, default));
    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span) => span.Slice(0, Chars.TrimmedLength(span, default));
    public static Span<char> Trim(this Span<char> span) => span.TrimStart().TrimEnd();
    public static Span<char> TrimStart(this Span<char> span) => span.Slice(Chars.LeadingCount(span, default));
    public static Span<char> TrimEnd(this Span<char> span) => span.Slice(0, Chars.TrimmedLength(span, default));

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, char trimChar) =>
        span.TrimStart(trimChar).TrimEnd(trimChar);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, char trimChar) =>
        span.Slice(Chars.LeadingCount(span, new ReadOnlySpan<char>(in trimChar)));

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, char trimChar) =>
        span.Slice(0, Chars.TrimmedLength(span, new ReadOnlySpan<char>(in trimChar)));

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        span.TrimStart(trimChars).TrimEnd(trimChars);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        span.Slice(Chars.LeadingCount(span, trimChars));

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        span.Slice(0, Chars.TrimmedLength(span, trimChars));
}

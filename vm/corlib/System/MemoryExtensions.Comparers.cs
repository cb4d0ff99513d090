// The span searches that take a comparer. Since C# 14, these are what `array.Contains(x)` and the like bind to
// when the elements are not IEquatable.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Hoist;

namespace System;

public static partial class MemoryExtensions
{
    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        span.IndexOf(value, comparer) >= 0;

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        int i = 0;
        while (i < span.Length && !Defaults.Equal(comparer, span[i], value))
            i++;
        return i < span.Length ? i : -1;
    }

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        int i = span.Length - 1;
        while (i >= 0 && !Defaults.Equal(comparer, span[i], value))
            i--;
        return i;
    }

    public static int Count<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        int count = 0;
        foreach (T item in span)
            count += Defaults.Equal(comparer, item, value) ? 1 : 0;
        return count;
    }

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null) =>
        value.Length <= span.Length && span.Slice(0, value.Length).SequenceEqual(value, comparer);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null) =>
        value.Length <= span.Length && span.Slice(span.Length - value.Length).SequenceEqual(value, comparer);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>
    {
        int i = 0;
        while (i < span.Length && Defaults.Equal(span[i], value))
            i++;
        return i < span.Length ? i : -1;
    }

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        span.IndexOfAnyExcept(value) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        span.IndexOfAny(values) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        span.IndexOfAny(value0, value1) >= 0;

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items, Comparison<TKey> comparison) =>
        keys.Sort(items, Comparer<TKey>.Create(comparison));

    public static void Sort<TKey, TValue, TComparer>(this Span<TKey> keys, Span<TValue> items, TComparer comparer)
        where TComparer : IComparer<TKey>
    {
        if (keys.Length != items.Length)
            Throw.Argument("Length of items must be same as length of keys.");
        Sorting.Sort(keys, items, (IComparer<TKey>)comparer);
    }

    // Compilers before C# 14 call these, because they do not convert a Span receiver.

    [OverloadResolutionPriority(-1)]
    public static bool Contains<T>(this Span<T> span, T value) where T : IEquatable<T> => span.ReadOnly.Contains(value);

    [OverloadResolutionPriority(-1)]
    public static int IndexOf<T>(this Span<T> span, T value) where T : IEquatable<T> => span.ReadOnly.IndexOf(value);

    [OverloadResolutionPriority(-1)]
    public static int IndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        span.ReadOnly.IndexOf(value);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOf<T>(this Span<T> span, T value) where T : IEquatable<T> => span.ReadOnly.LastIndexOf(value);

    [OverloadResolutionPriority(-1)]
    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other) where T : IEquatable<T> =>
        span.ReadOnly.SequenceEqual(other);

    [OverloadResolutionPriority(-1)]
    public static bool StartsWith<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        span.ReadOnly.StartsWith(value);

    [OverloadResolutionPriority(-1)]
    public static bool EndsWith<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        span.ReadOnly.EndsWith(value);
}

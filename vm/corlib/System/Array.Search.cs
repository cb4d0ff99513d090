// Searching and ordering arrays.
using System.Collections;
using System.Collections.Generic;
using Hoist;

namespace System;

public abstract partial class Array
{
    private static void CheckSearchRange(Array array, int startIndex, int count)
    {
        if ((uint)startIndex > (uint)LengthOf(array))
            Throw.IndexMustBeLessOrEqual(nameof(startIndex));
        if ((uint)count > (uint)(array._length - startIndex))
            Throw.CountOutOfRange();
    }

    // The range is `count` elements that end at `startIndex`.
    private static void CheckBackwardRange(Array array, int startIndex, int count)
    {
        if (LengthOf(array) == 0 ? startIndex != -1 && startIndex != 0 : (uint)startIndex >= (uint)array._length)
            Throw.IndexMustBeLess(nameof(startIndex));
        if (count < 0 || count > Math.Min(startIndex + 1, array._length))
            Throw.CountOutOfRange();
    }

    private static void CheckSortRange(Array array, int index, int length)
    {
        if (index < 0)
            Throw.NeedNonNegative(nameof(index));
        if (length < 0)
            Throw.NeedNonNegative(nameof(length));
        if (LengthOf(array) - index < length)
            Throw.InvalidOffsetAndLength();
    }

    // The index of the first element of an array that must have one dimension.
    private static int Origin(Array array)
    {
        Throw.IfNull(array, nameof(array));
        if (array.Rank != 1)
            throw new RankException("Only single dimension arrays are supported here.");
        return array.FirstIndex;
    }

    // By value

    public static int IndexOf<T>(T[] array, T value) => IndexOf(array, value, 0, LengthOf(array));

    public static int IndexOf<T>(T[] array, T value, int startIndex) =>
        IndexOf(array, value, startIndex, LengthOf(array) - startIndex);

    public static int IndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        CheckSearchRange(array, startIndex, count);
        return Slots.IndexOf(array, value, startIndex, startIndex + count);
    }

    public static int LastIndexOf<T>(T[] array, T value) => LastIndexOf(array, value, LengthOf(array) - 1, array.Length);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex) =>
        LastIndexOf(array, value, startIndex, LengthOf(array) == 0 ? 0 : startIndex + 1);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        CheckBackwardRange(array, startIndex, count);
        for (int i = startIndex; i > startIndex - count; i--)
        {
            if (Defaults.Equal(array[i], value))
                return i;
        }
        return -1;
    }

    public static int IndexOf(Array array, object value) => IndexOf(array, value, Origin(array), array._length);

    public static int IndexOf(Array array, object value, int startIndex) =>
        IndexOf(array, value, startIndex, Origin(array) + array._length - startIndex);

    public static int IndexOf(Array array, object value, int startIndex, int count)
    {
        int origin = Origin(array);
        CheckSearchRange(array, startIndex - origin, count);
        for (int i = startIndex; i < startIndex + count; i++)
        {
            if (Equals(Native.ArrayGet(array, i - origin), value))
                return i;
        }
        return origin - 1;
    }

    public static int LastIndexOf(Array array, object value) =>
        LastIndexOf(array, value, Origin(array) + array._length - 1, array._length);

    public static int LastIndexOf(Array array, object value, int startIndex) =>
        LastIndexOf(array, value, startIndex, startIndex + 1 - Origin(array));

    public static int LastIndexOf(Array array, object value, int startIndex, int count)
    {
        int origin = Origin(array);
        if (array._length == 0)
            return origin - 1;
        CheckBackwardRange(array, startIndex - origin, count);
        for (int i = startIndex; i > startIndex - count; i--)
        {
            if (Equals(Native.ArrayGet(array, i - origin), value))
                return i;
        }
        return origin - 1;
    }

    // By predicate

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;

    public static T Find<T>(T[] array, Predicate<T> match)
    {
        int index = FindIndex(array, match);
        return index < 0 ? default(T) : array[index];
    }

    public static T FindLast<T>(T[] array, Predicate<T> match)
    {
        int index = FindLastIndex(array, match);
        return index < 0 ? default(T) : array[index];
    }

    public static T[] FindAll<T>(T[] array, Predicate<T> match)
    {
        Throw.IfNull(array, nameof(array));
        Throw.IfNull(match, nameof(match));
        List<T> found = new List<T>();
        foreach (T item in array)
        {
            if (match(item))
                found.Add(item);
        }
        return found.ToArray();
    }

    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, LengthOf(array), match);

    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindIndex(array, startIndex, LengthOf(array) - startIndex, match);

    public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        CheckSearchRange(array, startIndex, count);
        Throw.IfNull(match, nameof(match));
        for (int i = startIndex; i < startIndex + count; i++)
        {
            if (match(array[i]))
                return i;
        }
        return -1;
    }

    public static int FindLastIndex<T>(T[] array, Predicate<T> match) =>
        FindLastIndex(array, LengthOf(array) - 1, array.Length, match);

    public static int FindLastIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindLastIndex(array, startIndex, startIndex + 1, match);

    public static int FindLastIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        CheckBackwardRange(array, startIndex, count);
        Throw.IfNull(match, nameof(match));
        for (int i = startIndex; i > startIndex - count; i--)
        {
            if (match(array[i]))
                return i;
        }
        return -1;
    }

    public static bool TrueForAll<T>(T[] array, Predicate<T> match)
    {
        Throw.IfNull(array, nameof(array));
        Throw.IfNull(match, nameof(match));
        foreach (T item in array)
        {
            if (!match(item))
                return false;
        }
        return true;
    }

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        Throw.IfNull(array, nameof(array));
        Throw.IfNull(action, nameof(action));
        foreach (T item in array)
            action(item);
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
    {
        Throw.IfNull(array, nameof(array));
        Throw.IfNull(converter, nameof(converter));
        TOutput[] converted = new TOutput[array.Length];
        for (int i = 0; i < array.Length; i++)
            converted[i] = converter(array[i]);
        return converted;
    }

    // Binary search

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch<T>(array, 0, LengthOf(array), value, null);

    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) =>
        BinarySearch(array, 0, LengthOf(array), value, comparer);

    public static int BinarySearch<T>(T[] array, int index, int length, T value) =>
        BinarySearch<T>(array, index, length, value, null);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer)
    {
        CheckSortRange(array, index, length);
        return Sorting.BinarySearch(array, index, length, value, comparer);
    }

    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);

    public static int BinarySearch(Array array, object value, IComparer comparer) =>
        BinarySearch(array, Origin(array), array._length, value, comparer);

    public static int BinarySearch(Array array, int index, int length, object value) =>
        BinarySearch(array, index, length, value, null);

    public static int BinarySearch(Array array, int index, int length, object value, IComparer comparer)
    {
        int origin = Origin(array);
        CheckSortRange(array, index - origin, length);
        comparer = comparer ?? Comparer.Default;
        int low = index, high = index + length - 1;
        try
        {
            while (low <= high)
            {
                int middle = low + ((high - low) >> 1);
                int order = comparer.Compare(Native.ArrayGet(array, middle - origin), value);
                if (order == 0)
                    return middle;
                if (order < 0)
                    low = middle + 1;
                else
                    high = middle - 1;
            }
        }
        catch (Exception cause)
        {
            throw Sorting.ComparisonFailed(cause);
        }
        return ~low;
    }

    // Reversing

    public static void Reverse<T>(T[] array) => Reverse(array, 0, LengthOf(array));

    public static void Reverse<T>(T[] array, int index, int length)
    {
        CheckSortRange(array, index, length);
        Part(array, index, length).Reverse();
    }

    public static void Reverse(Array array) => Reverse(array, Origin(array), array._length);

    public static void Reverse(Array array, int index, int length)
    {
        index -= Origin(array);
        CheckSortRange(array, index, length);
        object[] boxed = array.BoxRange(index, length);
        Reverse(boxed);
        array.UnboxRange(index, boxed);
    }

    private object[] BoxRange(int offset, int length)
    {
        object[] boxed = new object[length];
        for (int i = 0; i < length; i++)
            boxed[i] = Native.ArrayGet(this, offset + i);
        return boxed;
    }

    private void UnboxRange(int offset, object[] boxed)
    {
        for (int i = 0; i < boxed.Length; i++)
            Native.ArraySet(this, offset + i, boxed[i]);
    }

    // Sorting

    public static void Sort<T>(T[] array) => Sort<T>(array, 0, LengthOf(array), null);

    public static void Sort<T>(T[] array, IComparer<T> comparer) => Sort(array, 0, LengthOf(array), comparer);

    public static void Sort<T>(T[] array, int index, int length) => Sort<T>(array, index, length, null);

    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer)
    {
        CheckSortRange(array, index, length);
        Sorting.Sort(Part(array, index, length), comparer);
    }

    public static void Sort<T>(T[] array, Comparison<T> comparison)
    {
        Throw.IfNull(array, nameof(array));
        Throw.IfNull(comparison, nameof(comparison));
        Sorting.Sort(Part(array, 0, array.Length), comparison);
    }

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items) => Sort<TKey, TValue>(keys, items, null);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer)
    {
        Throw.IfNull(keys, nameof(keys));
        Sort(keys, items, 0, keys.Length, comparer);
    }

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length) =>
        Sort<TKey, TValue>(keys, items, index, length, null);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length, IComparer<TKey> comparer)
    {
        Throw.IfNull(keys, nameof(keys));
        CheckSortRange(keys, index, length);
        if (items == null)
        {
            Sorting.Sort(Part(keys, index, length), comparer);
            return;
        }
        CheckSortRange(items, index, length);
        Sorting.Sort(Part(keys, index, length), Part(items, index, length), comparer);
    }

    public static void Sort(Array array) => Sort(array, null, Origin(array), array._length, null);

    public static void Sort(Array array, IComparer comparer) => Sort(array, null, Origin(array), array._length, comparer);

    public static void Sort(Array array, int index, int length) => Sort(array, null, index, length, null);

    public static void Sort(Array array, int index, int length, IComparer comparer) => Sort(array, null, index, length, comparer);

    public static void Sort(Array keys, Array items) => Sort(keys, items, null);

    public static void Sort(Array keys, Array items, IComparer comparer)
    {
        Throw.IfNull(keys, nameof(keys));
        Sort(keys, items, Origin(keys), keys._length, comparer);
    }

    public static void Sort(Array keys, Array items, int index, int length) => Sort(keys, items, index, length, null);

    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer)
    {
        Throw.IfNull(keys, nameof(keys));
        if (items != null && Origin(items) != Origin(keys))
            Throw.Argument("The arrays' lower bounds must be identical.");
        index -= Origin(keys);
        CheckSortRange(keys, index, length);
        if (items != null)
            CheckSortRange(items, index, length);
        object[] boxedKeys = keys.BoxRange(index, length);
        object[] boxedItems = items == null ? null : items.BoxRange(index, length);
        Sort<object, object>(boxedKeys, boxedItems, new ObjectOrder(comparer));
        keys.UnboxRange(index, boxedKeys);
        if (items != null)
            items.UnboxRange(index, boxedItems);
    }
}

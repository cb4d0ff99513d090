// Small jobs on elements that every collection needs.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Hoist;

internal static class Slots
{
    // Lets go of what slots that are no longer in use refer to.
    public static void Release<T>(T[] slots, int index, int count)
    {
        if (!RuntimeHelpers.IsReferenceOrContainsReferences<T>()) return;
        for (int end = index + count; index < end; index++) slots[index] = default;
    }

    public static T Take<T>(T[] slots, int index)
    {
        T item = slots[index];
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) slots[index] = default;
        return item;
    }

    public static T[] Resized<T>(T[] slots, int used, int capacity)
    {
        if (capacity == 0) return Array.Empty<T>();
        var copy = new T[capacity];
        Runs.CopyStart(slots, copy, used);
        return copy;
    }

    // A new array that starts with the collection's elements, and is full if their number was known.
    public static T[] Of<T>(IEnumerable<T> collection, out int count)
    {
        if (collection is not ICollection<T> sized)
        {
            var list = new List<T>(collection);
            count = list.size;
            return list.items;
        }
        count = sized.Count;
        if (count == 0) return Array.Empty<T>();
        var slots = new T[count];
        sized.CopyTo(slots, 0);
        return slots;
    }

    public static int Grown(int capacity, int needed) =>
        Math.Max(needed, capacity == 0 ? 4 : (int)Math.Min(2L * capacity, Array.MaxLength));

    public static int IndexOf<T>(T[] slots, T item, int index, int end)
    {
        int found = Runs.IndexOf(ref new ReadOnlySpan<T>(slots, index, end - index)._reference, end - index, item);
        return found < 0 ? -1 : index + found;
    }

    public static bool Contains<T>(IEnumerable<T> source, T value)
    {
        foreach (T item in source)
            if (Defaults.Equal(item, value)) return true;
        return false;
    }

    public static ICollection<T> AsCollection<T>(IEnumerable<T> items) => items as ICollection<T> ?? new FixedView<T>(new List<T>(items), null);

    public static void CopyTo<T>(IEnumerable<T> source, int count, T[] array, int index)
    {
        Check.Room(array, index, count);
        foreach (T item in source)
        {
            if (count-- == 0) break;
            array[index++] = item;
        }
    }

    public static void CopyBoxed(ICollection source, Array array, int index)
    {
        Check.Room(array, index, source.Count);
        try
        {
            foreach (object item in source) array.SetValue(item, index++);
        }
        catch (InvalidCastException)
        {
            throw new ArgumentException("Target array type is not compatible with the type of items in the collection.");
        }
    }
}

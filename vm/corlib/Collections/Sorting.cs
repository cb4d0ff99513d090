// Sorting and binary search for arrays, lists and spans. Programs can see the order of ties, so the sort is the introsort that
// .NET documents: insertion up to 16 elements, median-of-three partitions, and heapsort past twice the logarithmic depth.
using System;
using System.Collections.Generic;

namespace Hoist;

// Orders are structs, so that each gets a sort of its own with the comparison inlined.
internal interface IOrder<T>
{
    bool Before(T x, T y);
    bool After(T x, T y);
}

internal static class Sorting
{
    private struct NoItem { }

    private struct Natural<T> : IOrder<T>
    {
        public bool Before(T x, T y) => typeof(T) == typeof(int) ? (int)(object)x < (int)(object)y : Defaults.Compare(x, y) < 0;
        public bool After(T x, T y) => typeof(T) == typeof(int) ? (int)(object)x > (int)(object)y : Defaults.Compare(x, y) > 0;
    }

    private struct ByComparer<T> : IOrder<T>
    {
        public IComparer<T> Comparer;
        public bool Before(T x, T y) => Comparer.Compare(x, y) < 0;
        public bool After(T x, T y) => Comparer.Compare(x, y) > 0;
    }

    private struct ByComparison<T> : IOrder<T>
    {
        public Comparison<T> Comparison;
        public bool Before(T x, T y) => Comparison(x, y) < 0;
        public bool After(T x, T y) => Comparison(x, y) > 0;
    }

    public static void Sort<T>(Span<T> keys, IComparer<T> comparer) => Sort(keys, default(Span<NoItem>), comparer);
    public static void Sort<T>(Span<T> keys, Comparison<T> comparison) => Sort(keys, default(Span<NoItem>), comparison);
    public static void SortBy<T, TOrder>(Span<T> keys, TOrder order) where TOrder : struct, IOrder<T> =>
        Sorter<T, NoItem, TOrder>.Run(keys, default, order, null);

    public static void Sort<TKey, TItem>(Span<TKey> keys, Span<TItem> items, IComparer<TKey> comparer)
    {
        if (Defaults.NullIfDefault(comparer) == null) Sorter<TKey, TItem, Natural<TKey>>.Run(keys, items, default, null);
        else Sorter<TKey, TItem, ByComparer<TKey>>.Run(keys, items, new ByComparer<TKey> { Comparer = comparer }, comparer);
    }

    public static void Sort<TKey, TItem>(Span<TKey> keys, Span<TItem> items, Comparison<TKey> comparison) =>
        Sorter<TKey, TItem, ByComparison<TKey>>.Run(keys, items, new ByComparison<TKey> { Comparison = comparison }, comparison);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer)
    {
        int low = index, high = index + length - 1;
        try
        {
            while (low <= high)
            {
                int middle = low + ((high - low) >> 1);
                int order = Defaults.Compare(comparer, array[middle], value);
                if (order == 0) return middle;
                if (order < 0) low = middle + 1;
                else high = middle - 1;
            }
        }
        catch (Exception error)
        {
            throw ComparisonFailed(error);
        }
        return ~low;
    }

    public static Exception ComparisonFailed(Exception cause) =>
        new InvalidOperationException("Failed to compare two elements in the array.", cause);

    private static Exception Inconsistent(object comparer) => new ArgumentException(
        "Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a value does not compare equal to itself, "
        + "or one value repeatedly compared to another value yields different results. IComparer: '" + comparer + "'.");

    // All ranges here include both ends.
    private static class Sorter<TKey, TItem, TOrder> where TOrder : struct, IOrder<TKey>
    {
        private static bool HasItems => typeof(TItem) != typeof(NoItem);

        public static void Run(Span<TKey> keys, Span<TItem> items, TOrder order, object comparer)
        {
            int depth = 0;
            for (int rest = keys.Length; rest > 0; rest >>= 1) depth += 2;
            try
            {
                SortRange(keys, items, order, 0, keys.Length - 1, depth);
            }
            catch (IndexOutOfRangeException)
            {
                throw Inconsistent(comparer);
            }
            catch (Exception error)
            {
                throw ComparisonFailed(error);
            }
        }

        private static void SortRange(Span<TKey> keys, Span<TItem> items, TOrder order, int first, int last, int depth)
        {
            for (; last - first >= 16; depth--)
            {
                if (depth == 0)
                {
                    HeapSort(keys, items, order, first, last - first + 1);
                    return;
                }
                int split = Partition(keys, items, order, first, last);
                SortRange(keys, items, order, split + 1, last, depth - 1);
                last = split - 1;
            }
            if (last - first == 2) OrderThree(keys, items, order, first, first + 1, last);
            else if (last - first == 1) OrderTwo(keys, items, order, first, last);
            else InsertionSort(keys, items, order, first, last);
        }

        private static int Partition(Span<TKey> keys, Span<TItem> items, TOrder order, int first, int last)
        {
            int middle = first + ((last - first) >> 1), parked = last - 1;
            OrderThree(keys, items, order, first, middle, last);
            TKey pivot = keys[middle];
            Swap(keys, items, middle, parked);
            int up = first, down = parked;
            while (true)
            {
                do up++; while (order.Before(keys[up], pivot));
                do down--; while (order.Before(pivot, keys[down]));
                if (up > last || down < first) throw new IndexOutOfRangeException();
                if (up >= down) break;
                Swap(keys, items, up, down);
            }
            Swap(keys, items, up, parked);
            return up;
        }

        private static void InsertionSort(Span<TKey> keys, Span<TItem> items, TOrder order, int first, int last)
        {
            for (int next = first + 1; next <= last; next++)
            {
                TKey key = keys[next];
                TItem item = HasItems ? items[next] : default;
                int hole = next;
                for (; hole > first && order.Before(key, keys[hole - 1]); hole--)
                {
                    keys[hole] = keys[hole - 1];
                    if (HasItems) items[hole] = items[hole - 1];
                }
                keys[hole] = key;
                if (HasItems) items[hole] = item;
            }
        }

        private static void HeapSort(Span<TKey> keys, Span<TItem> items, TOrder order, int first, int count)
        {
            for (int node = count / 2 - 1; node >= 0; node--) Sink(keys, items, order, first, node, count);
            while (--count > 0)
            {
                Swap(keys, items, first, first + count);
                Sink(keys, items, order, first, 0, count);
            }
        }

        private static void Sink(Span<TKey> keys, Span<TItem> items, TOrder order, int first, int node, int count)
        {
            while (node < count / 2)
            {
                int child = 2 * node + 1;
                if (child + 1 < count && order.Before(keys[first + child], keys[first + child + 1])) child++;
                if (!order.Before(keys[first + node], keys[first + child])) return;
                Swap(keys, items, first + node, first + child);
                node = child;
            }
        }

        private static void OrderThree(Span<TKey> keys, Span<TItem> items, TOrder order, int a, int b, int c)
        {
            OrderTwo(keys, items, order, a, b);
            OrderTwo(keys, items, order, a, c);
            OrderTwo(keys, items, order, b, c);
        }

        private static void OrderTwo(Span<TKey> keys, Span<TItem> items, TOrder order, int a, int b)
        {
            if (order.After(keys[a], keys[b])) Swap(keys, items, a, b);
        }

        private static void Swap(Span<TKey> keys, Span<TItem> items, int a, int b)
        {
            TKey key = keys[a];
            keys[a] = keys[b];
            keys[b] = key;
            if (!HasItems) return;
            TItem item = items[a];
            items[a] = items[b];
            items[b] = item;
        }
    }
}

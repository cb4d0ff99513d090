// How a query ends: its elements are pushed into a sink. Sinks are structs, so each use becomes one loop with the sink inlined.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hoist;

namespace System.Linq;

internal interface ISink<T>
{
    // False when it wants no more.
    bool Take(T item);
}

internal static class Feed
{
    public static bool IsExactly<T>(object value) => Intrinsics.TypeHandleOf(value) == Intrinsics.TypeHandle<T>();

    public static bool TryGetSpan<T>(IEnumerable<T> source, out ReadOnlySpan<T> items)
    {
        items = IsExactly<List<T>>(source) ? CollectionsMarshal.AsSpan(Unsafe.As<List<T>>(source)) : source as T[];
        return IsExactly<List<T>>(source) || source is T[];
    }

    // The sink goes in and out by value, which lets it live in registers.
    public static TSink Into<T, TSink>(IEnumerable<T> source, TSink sink) where TSink : struct, ISink<T>
    {
        T[] items;
        int count;
        if (IsExactly<List<T>>(Check.NotNull(source, nameof(source))))
        {
            items = Unsafe.As<List<T>>(source).items;
            count = Unsafe.As<List<T>>(source).size;
        }
        else if (IsExactly<T[]>(source))
        {
            items = Unsafe.As<T[]>(source);
            count = items.Length;
        }
        else
        {
            return Enumerate(source, sink);
        }
        for (int i = 0; i < count; i++)
            if (!sink.Take(items[i])) break;
        return sink;
    }

    private static TSink Enumerate<T, TSink>(IEnumerable<T> source, TSink sink) where TSink : struct, ISink<T>
    {
        if (typeof(T) == typeof(int) && IsExactly<RangeQuery>(source))
        {
            RangeQuery range = Unsafe.As<RangeQuery>(source);
            for (int value = range.Start, end = value + range.Length; value != end; value++)
                if (!sink.Take((T)(object)value)) break;
            return sink;
        }
        foreach (T item in source)
            if (!sink.Take(item)) break;
        return sink;
    }

    public static TSink Where<T, TSink>(IEnumerable<T> source, Func<T, bool> predicate, TSink sink)
        where TSink : struct, ISink<T> =>
        Into(Check.NotNull(source, nameof(source)),
            new Staged<T, T, Filter<T>, TSink> { Stage = new Filter<T>(predicate), Sink = sink }).Sink;

    public static TSink Select<T, TResult, TSink>(IEnumerable<T> source, Func<T, TResult> selector, TSink sink)
        where TSink : struct, ISink<TResult> =>
        Into(Check.NotNull(source, nameof(source)),
            new Staged<T, TResult, Map<T, TResult>, TSink> { Stage = new Map<T, TResult>(selector), Sink = sink }).Sink;
}

internal struct Staged<TSource, TResult, TStage, TSink> : ISink<TSource> where TStage : struct, IStage<TSource, TResult>
    where TSink : struct, ISink<TResult>
{
    public TStage Stage;
    public TSink Sink;

    public bool Take(TSource item) => !Stage.Keeps(item) || Sink.Take(Stage.Convert(item));
}

internal struct Counter<T> : ISink<T>
{
    public long Count;

    public bool Take(T item)
    {
        Count++;
        return true;
    }
}

// Elements of unknown number are gathered in a spare array, so that only the result is allocated, as on .NET.
internal struct Collector<T> : ISink<T>
{
    private const int LongestSpare = 1 << 14;

    private static T[] spare; // null while in use
    private T[] items;
    private int count;

    // A negative length is unknown.
    public static T[] ToArray(IEnumerable<T> source, int length)
    {
        var all = new Collector<T> { items = length > 0 ? new T[length] : Array.Empty<T>() };
        if (length < 0 && spare != null)
            (all.items, spare) = (spare, null);
        all = all.With(source);
        if (all.count == length)
            return all.items;
        T[] result = all.count == 0 ? Array.Empty<T>() : Slots.Resized(all.items, all.count, all.count);
        if (all.items.Length <= LongestSpare)
        {
            Slots.Release(all.items, 0, all.count);
            spare = all.items;
        }
        return result;
    }

    public Collector<T> With(IEnumerable<T> source) => source is Query<T> query ? query.Collect(this) : Feed.Into(source, this);

    public bool Take(T item)
    {
        if (count == items.Length) items = Slots.Resized(items, count, Slots.Grown(count, count + 1));
        items[count++] = item;
        return true;
    }
}

internal struct Match<T> : ISink<T>
{
    public IEqualityComparer<T> Comparer;
    public T Value;
    public bool Found;

    public bool Take(T item) => !(Found = Defaults.Equal(Comparer, item, Value));
}

internal struct Indexer<T, TKey, TValue> : ISink<T>
{
    public Dictionary<TKey, TValue> Dictionary;
    public Func<T, TKey> KeySelector;
    public Func<T, TValue> ValueSelector;

    public bool Take(T item)
    {
        Dictionary.Add(KeySelector(item), ValueSelector(item));
        return true;
    }
}

// Looks for an element on which the predicate gives the wanted answer.
internal struct Search<T> : ISink<T>
{
    public Func<T, bool> Predicate;
    public bool Wanted;
    public bool Found;

    public bool Take(T item)
    {
        if (Predicate(item) != Wanted) return true;
        Found = true;
        return false;
    }
}

// Keeps the latest element, and stops at the Limit-th; a limit of zero is none.
internal struct Picker<T> : ISink<T>
{
    public long Limit;
    public long Seen;
    public T Item;

    public bool Take(T item)
    {
        Item = item;
        return ++Seen != Limit;
    }

    public T Or(T fallback) => Seen == 0 ? fallback : Item;
}

internal struct Folder<T, TAccumulate> : ISink<T>
{
    public Func<TAccumulate, T, TAccumulate> Func;
    public TAccumulate Value;

    public bool Take(T item)
    {
        Value = Func(Value, item);
        return true;
    }
}

// T is int, long, double or decimal.
internal struct Adder<T> : ISink<T>
{
    public T Total;
    public long Count;

    public bool Take(T item)
    {
        if (typeof(T) == typeof(int)) Total = (T)(object)checked((int)(object)Total + (int)(object)item);
        else if (typeof(T) == typeof(long)) Total = (T)(object)checked((long)(object)Total + (long)(object)item);
        else if (typeof(T) == typeof(double)) Total = (T)(object)((double)(object)Total + (double)(object)item);
        else Total = (T)(object)((decimal)(object)Total + (decimal)(object)item);
        Count++;
        return true;
    }

    public long Divisor => Count > 0 ? Count : throw Errors.NoElements();
}

internal struct WideAdder : ISink<int>
{
    public Adder<long> Sum;

    public bool Take(int item) => Sum.Take(item);
}

// Keeps the first of the least or greatest elements, passing over nulls.
internal struct Extreme<T> : ISink<T>
{
    public IComparer<T> Comparer;
    public bool Greatest;
    private bool found;
    private T best;

    public T Result => found || default(T) == null ? best : throw Errors.NoElements();

    public bool Take(T item)
    {
        Offer(item);
        return true;
    }

    public bool Offer(T item)
    {
        if (item == null) return false;
        if (found)
        {
            int order = Defaults.Compare(Comparer, item, best);
            if (Greatest ? order <= 0 : order >= 0) return false;
        }
        found = true;
        best = item;
        return true;
    }
}

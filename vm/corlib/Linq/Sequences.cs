// Operators that make, filter, project, cut and join up sequences. Arguments are checked at the call; the rest waits for enumeration.
using System.Collections;
using System.Collections.Generic;
using System.Numerics;
using Hoist;

namespace System.Linq;

[DefinedIn("System.Linq")]
public static partial class Enumerable
{
    public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();
    public static IEnumerable<TSource> AsEnumerable<TSource>(this IEnumerable<TSource> source) => source;
    public static IEnumerable<int> Range(int start, int count) =>
        count >= 0 && (long)start + count - 1 <= int.MaxValue
            ? new RangeQuery { Start = start, Length = count } : throw Errors.OutOfRange(nameof(count));
    public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count) =>
        count >= 0 ? new RepeatQuery<TResult>(element, count) : throw Errors.OutOfRange(nameof(count));

    public static IEnumerable<T> InfiniteSequence<T>(T start, T step) where T : IAdditionOperators<T, T, T>
    {
        Check.NotNull(start, nameof(start));
        Check.NotNull(step, nameof(step));
        return Iterate();

        IEnumerable<T> Iterate()
        {
            for (T value = start; ; value += step)
                yield return value;
        }
    }

    public static IEnumerable<T> Sequence<T>(T start, T endInclusive, T step) where T : INumber<T>
    {
        if (T.IsNaN(start) || T.IsNaN(endInclusive) || T.IsNaN(step))
            throw Errors.OutOfRange(T.IsNaN(start) ? nameof(start) : T.IsNaN(step) ? nameof(step) : nameof(endInclusive));
        if (start == endInclusive)
            return Repeat(start, 1);
        bool rises = step > T.Zero;
        if (step == T.Zero || rises != start < endInclusive)
            throw Errors.OutOfRange(step == T.Zero ? nameof(step) : nameof(endInclusive));
        return Iterate();

        // A step that fails to advance has wrapped round, or been lost to rounding.
        IEnumerable<T> Iterate()
        {
            for (T value = start, next; ; value = next)
            {
                yield return value;
                next = value + step;
                if (rises ? next <= value || next > endInclusive : next >= value || next < endInclusive)
                    break;
            }
        }
    }

    public static IEnumerable<TSource> Where<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(predicate, nameof(predicate));
        if (source is Scan<TSource, TSource, Filter<TSource>> filter)
            (source, predicate) = (filter.Source, Both(filter.Stage.Predicate, predicate));
        return Scan<TSource, TSource, Filter<TSource>>.Of(source, new Filter<TSource> { Predicate = predicate });
    }

    private static Func<T, bool> Both<T>(Func<T, bool> first, Func<T, bool> second) => item => first(item) && second(item);

    public static IEnumerable<TResult> Select<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(selector, nameof(selector));
        if (source is Scan<TSource, TSource, Filter<TSource>> filter)
        {
            var both = new FilterMap<TSource, TResult> { Predicate = filter.Stage.Predicate, Selector = selector };
            return Scan<TSource, TResult, FilterMap<TSource, TResult>>.Of(filter.Source, both);
        }
        return Scan<TSource, TResult, Map<TSource, TResult>>.Of(source, new Map<TSource, TResult> { Selector = selector });
    }

    public static IEnumerable<TSource> Where<TSource>(this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(predicate, nameof(predicate));
        return Iterate(source, predicate);

        static IEnumerable<TSource> Iterate(IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
        {
            int index = -1;
            foreach (TSource item in source)
                if (predicate(item, checked(++index))) yield return item;
        }
    }

    public static IEnumerable<TResult> Select<TSource, TResult>(this IEnumerable<TSource> source,
        Func<TSource, int, TResult> selector)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(selector, nameof(selector));
        return Iterate(source, selector);

        static IEnumerable<TResult> Iterate(IEnumerable<TSource> source, Func<TSource, int, TResult> selector)
        {
            int index = -1;
            foreach (TSource item in source) yield return selector(item, checked(++index));
        }
    }

    public static IEnumerable<(int Index, TSource Item)> Index<TSource>(this IEnumerable<TSource> source) =>
        source.Select((item, index) => (index, item));

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(this IEnumerable<TSource> source,
        Func<TSource, IEnumerable<TResult>> selector) =>
        new Flattened<TSource, TResult>(Check.NotNull(source, nameof(source)), Check.NotNull(selector, nameof(selector)));

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(this IEnumerable<TSource> source,
        Func<TSource, int, IEnumerable<TResult>> selector) =>
        source.Select(selector).SelectMany(inner => inner);

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(this IEnumerable<TSource> source,
        Func<TSource, IEnumerable<TCollection>> collectionSelector, Func<TSource, TCollection, TResult> resultSelector)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(collectionSelector, nameof(collectionSelector));
        Check.NotNull(resultSelector, nameof(resultSelector));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (TSource item in source)
                foreach (TCollection inner in collectionSelector(item)) yield return resultSelector(item, inner);
        }
    }

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(this IEnumerable<TSource> source,
        Func<TSource, int,
        IEnumerable<TCollection>> collectionSelector, Func<TSource, TCollection, TResult> resultSelector)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(collectionSelector, nameof(collectionSelector));
        Check.NotNull(resultSelector, nameof(resultSelector));
        return source.Index().SelectMany(pair =>
            collectionSelector(pair.Item, pair.Index), (pair, inner) => resultSelector(pair.Item, inner));
    }

    public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source)
    {
        Check.NotNull(source, nameof(source));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (object item in source)
                if (item is TResult) yield return (TResult)item;
        }
    }

    public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source) =>
        source as IEnumerable<TResult> ?? CastEach<TResult>(Check.NotNull(source, nameof(source)));

    private static IEnumerable<TResult> CastEach<TResult>(IEnumerable source)
    {
        foreach (object item in source) yield return (TResult)item;
    }

    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count) =>
        Slice<TSource>.Of(source, count, -1);
    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count) =>
        Slice<TSource>.Of(source, 0, Math.Max(count, 0));
    public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count) =>
        count > 0 ? source.Take(^count..) : source.Take(0);

    public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count) =>
        count > 0 ? source.Take(..^count) : source.Skip(0);

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, Range range) =>
        range.Start.IsFromEnd || range.End.IsFromEnd
            ? TakeFromEnd(Check.NotNull(source, nameof(source)), range) : source.Take(range.End.Value).Skip(range.Start.Value);

    // Without a count, the elements wait in a queue until it is known how far from the end they are.
    private static IEnumerable<TSource> TakeFromEnd<TSource>(IEnumerable<TSource> source, Range range)
    {
        if (source.TryGetNonEnumeratedCount(out int count))
        {
            foreach (TSource item in source.Take(range.End.GetOffset(count)).Skip(range.Start.GetOffset(count)))
                yield return item;
            yield break;
        }
        var delayed = new Queue<TSource>();
        int delay = range.Start.IsFromEnd ? range.Start.Value : range.End.Value;
        foreach (TSource item in source)
        {
            if (count++ < range.Start.Value && !range.Start.IsFromEnd)
                continue;
            delayed.Enqueue(item);
            if (delayed.Count <= delay)
                continue;
            TSource oldest = delayed.Dequeue();
            if (!range.Start.IsFromEnd)
                yield return oldest;
        }
        for (int end = range.End.GetOffset(count); delayed.Count > 0 && count - delayed.Count < end;)
            yield return delayed.Dequeue();
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(predicate, nameof(predicate));
        return Iterate(source, predicate);

        static IEnumerable<TSource> Iterate(IEnumerable<TSource> source, Func<TSource, bool> predicate)
        {
            foreach (TSource item in source)
            {
                if (!predicate(item)) break;
                yield return item;
            }
        }
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(predicate, nameof(predicate));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int index = 0;
            foreach (TSource item in source)
            {
                if (!predicate(item, index++)) break;
                yield return item;
            }
        }
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(predicate, nameof(predicate));
        return source.SkipWhile((item, _) => predicate(item));
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(predicate, nameof(predicate));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int index = 0;
            bool skipping = true;
            foreach (TSource item in source)
            {
                skipping = skipping && predicate(item, index++);
                if (!skipping) yield return item;
            }
        }
    }

    public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size) =>
        Chunks(Check.NotNull(source, nameof(source)), size > 0 ? size : throw Errors.OutOfRange(nameof(size)));

    private static IEnumerable<TSource[]> Chunks<TSource>(IEnumerable<TSource> source, int size)
    {
        var chunk = new List<TSource>();
        foreach (TSource item in source)
        {
            chunk.Add(item);
            if (chunk.Count < size) continue;
            yield return chunk.ToArray();
            chunk.Clear();
        }
        if (chunk.Count > 0) yield return chunk.ToArray();
    }

    public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        new Concatenation<TSource> { First = Check.NotNull(first, nameof(first)),
            Second = Check.NotNull(second, nameof(second)) };
    public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element) =>
        Check.NotNull(source, nameof(source)).Concat(Repeat(element, 1));
    public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element) =>
        Repeat(element, 1).Concat(Check.NotNull(source, nameof(source)));
    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) =>
        source.DefaultIfEmpty(default(TSource));

    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source, TSource defaultValue)
    {
        Check.NotNull(source, nameof(source));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            bool empty = true;
            foreach (TSource item in source)
            {
                empty = false;
                yield return item;
            }
            if (empty) yield return defaultValue;
        }
    }

    public static IEnumerable<TSource> Reverse<TSource>(this TSource[] source) => Reverse((IEnumerable<TSource>)source);

    public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source) =>
        new Reversed<TSource>(Check.NotNull(source, nameof(source)));

    public static IEnumerable<TSource> Shuffle<TSource>(this IEnumerable<TSource> source)
    {
        Check.NotNull(source, nameof(source));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            TSource[] items = source.ToArray();
            Random.Shared.Shuffle(items);
            foreach (TSource item in items) yield return item;
        }
    }

    public static IEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(this IEnumerable<TFirst> first,
        IEnumerable<TSecond> second) =>
        first.Zip(second, (a, b) => (a, b));
    public static IEnumerable<(TFirst First, TSecond Second, TThird Third)> Zip<TFirst, TSecond,
        TThird>(this IEnumerable<TFirst> first, IEnumerable<TSecond> second,
        IEnumerable<TThird> third) =>
        first.Zip(second).Zip(Check.NotNull(third, nameof(third)), (pair, c) => (pair.First, pair.Second, c));

    public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(this IEnumerable<TFirst> first, IEnumerable<TSecond> second,
        Func<TFirst, TSecond, TResult> resultSelector)
    {
        Check.NotNull(first, nameof(first));
        Check.NotNull(second, nameof(second));
        Check.NotNull(resultSelector, nameof(resultSelector));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            using IEnumerator<TFirst> left = first.GetEnumerator();
            using IEnumerator<TSecond> right = second.GetEnumerator();
            while (left.MoveNext() && right.MoveNext()) yield return resultSelector(left.Current, right.Current);
        }
    }
}

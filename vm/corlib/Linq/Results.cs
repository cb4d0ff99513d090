// Operators that end a query with an element, an answer or a collection.
using System.Collections;
using System.Collections.Generic;
using Hoist;

namespace System.Linq;

public static partial class Enumerable
{
    internal static Picker<T> Pick<T>(IEnumerable<T> source, int limit) =>
        Check.NotNull(source, nameof(source)) is Query<T> query ? query.Pick(limit) : Indexed.Pick(source, limit);
    private static Picker<T> Pick<T>(IEnumerable<T> source, Func<T, bool> predicate, int limit) =>
        Feed.Where(source, predicate, new Picker<T> { Limit = limit });
    private static Picker<T> PickSole<T>(IEnumerable<T> source) =>
        Sole(Feed.Into(source, new Picker<T> { Limit = 2 }), "element");
    private static Picker<T> PickSole<T>(IEnumerable<T> source, Func<T, bool> predicate) =>
        Sole(Pick(source, predicate, 2), "matching element");
    private static Picker<T> Sole<T>(Picker<T> picked, string what) =>
        picked.Seen < 2 ? picked : throw new InvalidOperationException("Sequence contains more than one " + what);
    private static T Required<T>(Picker<T> picked, bool filtered) =>
        picked.Seen > 0 ? picked.Item : throw (filtered ? Errors.NoMatch() : Errors.NoElements());

    private static Picker<T> PickLast<T>(IEnumerable<T> source, Func<T, bool> predicate) =>
        predicate != null && source is IList<T> ? Indexed.PickLast(source, predicate)
        : source is Query<T> query ? query.PickLast(Check.NotNull(predicate, nameof(predicate))) : Pick(source, predicate, 0);

    private static bool TryElementAt<T>(IEnumerable<T> source, int index, out T item)
    {
        Check.NotNull(source, nameof(source));
        Picker<T> picked = index < 0 || index == int.MaxValue ? default : Pick(source, index + 1);
        bool found = index >= 0 && picked.Seen > index;
        item = found ? picked.Item : default;
        return found;
    }

    public static TSource First<TSource>(this IEnumerable<TSource> source) => Required(Pick(source, 1), false);
    public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Required(Pick(source, predicate, 1), true);
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source) => Pick(source, 1).Item;
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Pick(source, predicate, 1).Item;
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Pick(source, 1).Or(defaultValue);
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate,
        TSource defaultValue) =>
        Pick(source, predicate, 1).Or(defaultValue);

    public static TSource Last<TSource>(this IEnumerable<TSource> source) => Required(Pick(source, 0), false);
    public static TSource Last<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Required(PickLast(source, predicate), true);
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source) => Pick(source, 0).Item;
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        PickLast(source, predicate).Item;
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Pick(source, 0).Or(defaultValue);
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate,
        TSource defaultValue) =>
        PickLast(source, predicate).Or(defaultValue);

    public static TSource Single<TSource>(this IEnumerable<TSource> source) => Required(PickSole(source), false);
    public static TSource Single<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Required(PickSole(source, predicate), true);
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source) => PickSole(source).Item;
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        PickSole(source, predicate).Item;
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        PickSole(source).Or(defaultValue);
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate,
        TSource defaultValue) =>
        PickSole(source, predicate).Or(defaultValue);

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) =>
        source is IList<TSource> list
            ? list[index] : TryElementAt(source, index, out TSource item) ? item : throw Errors.OutOfRange(nameof(index));
    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index) =>
        TryElementAt(source, index, out TSource item) ? item : default;
    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, Index index) =>
        index.IsFromEnd ? source.Reverse().ElementAt(index.Value - 1) : source.ElementAt(index.Value);
    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, Index index) =>
        index.IsFromEnd ? source.Reverse().ElementAtOrDefault(index.Value - 1) : source.ElementAtOrDefault(index.Value);

    public static bool TryGetNonEnumeratedCount<TSource>(this IEnumerable<TSource> source, out int count)
    {
        Check.NotNull(source, nameof(source));
        int known = KnownCount(source);
        count = Math.Max(known, 0);
        return known >= 0;
    }

    internal static int KnownCount<T>(IEnumerable<T> source) =>
        source is Query<T> query ? query.KnownCount
            : source is ICollection<T> sized ? sized.Count : source is ICollection old ? old.Count : -1;

    public static int Count<TSource>(this IEnumerable<TSource> source) => checked((int)source.LongCount());
    public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        checked((int)source.LongCount(predicate));
    public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Feed.Where(source, predicate, new Counter<TSource>()).Count;

    public static long LongCount<TSource>(this IEnumerable<TSource> source)
    {
        if (source is Query<TSource> query) return query.Count();
        return source.TryGetNonEnumeratedCount(out int count) ? count : Feed.Into(source, new Counter<TSource>()).Count;
    }

    public static bool Any<TSource>(this IEnumerable<TSource> source)
    {
        if (source.TryGetNonEnumeratedCount(out int count)) return count > 0;
        if (source is Query<TSource> query)
            return query.Pick(1).Seen > 0;
        using IEnumerator<TSource> items = source.GetEnumerator();
        return items.MoveNext();
    }

    public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Finds(source, predicate, true);
    public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        !Finds(source, predicate, false);

    private static bool Finds<T>(IEnumerable<T> source, Func<T, bool> predicate, bool wanted) =>
        Feed.Into(Check.NotNull(source, nameof(source)),
            new Search<T> { Predicate = Check.NotNull(predicate, nameof(predicate)), Wanted = wanted }).Found;

    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value) =>
        source is ICollection<TSource> collection ? collection.Contains(value)
        : source is Query<TSource> query ? query.Contains(value) : source.Contains(value, null);
    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer) =>
        Feed.Into(source, new Match<TSource> { Comparer = comparer, Value = value }).Found;
    public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        first.SequenceEqual(second, null);

    public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second,
        IEqualityComparer<TSource> comparer)
    {
        Check.NotNull(first, nameof(first));
        Check.NotNull(second, nameof(second));
        if (comparer == null && Feed.TryGetSpan(first, out var these) && Feed.TryGetSpan(second, out var those))
            return these.SequenceEqual(those);
        if (first is ICollection<TSource> one && second is ICollection<TSource> other && one.Count != other.Count) return false;
        using IEnumerator<TSource> left = first.GetEnumerator();
        using IEnumerator<TSource> right = second.GetEnumerator();
        while (left.MoveNext())
            if (!right.MoveNext() || !Defaults.Equal(comparer, left.Current, right.Current)) return false;
        return !right.MoveNext();
    }

    public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(func, nameof(func));
        using IEnumerator<TSource> items = source.GetEnumerator();
        TSource value = items.MoveNext() ? items.Current : throw Errors.NoElements();
        while (items.MoveNext()) value = func(value, items.Current);
        return value;
    }

    public static TAccumulate Aggregate<TSource, TAccumulate>(this IEnumerable<TSource> source, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(func, nameof(func));
        return Feed.Into(source, new Folder<TSource, TAccumulate> { Func = func, Value = seed }).Value;
    }

    public static TResult Aggregate<TSource, TAccumulate, TResult>(this IEnumerable<TSource> source, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector) =>
        Check.NotNull(resultSelector, nameof(resultSelector))(source.Aggregate(seed, func));

    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source)
    {
        Check.NotNull(source, nameof(source));
        if (!(source is Query<TSource> query)) return new List<TSource>(source);
        TSource[] items = query.ToArray();
        return new List<TSource> { items = items, size = items.Length };
    }

    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source)
    {
        if (Check.NotNull(source, nameof(source)) is Query<TSource> query) return query.ToArray();
        return source is ICollection<TSource> ? Slots.Of(source, out _) : Collector<TSource>.ToArray(source, -1);
    }

    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source) => source.ToHashSet(null);
    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) =>
        new HashSet<TSource>(Check.NotNull(source, nameof(source)), comparer);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        source.ToDictionary(null);
    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source,
        IEqualityComparer<TKey> comparer) =>
        new Dictionary<TKey, TValue>(Check.NotNull(source, nameof(source)), comparer);
    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<(TKey Key, TValue Value)> source) =>
        source.ToDictionary(null);
    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<(TKey Key, TValue Value)> source,
        IEqualityComparer<TKey> comparer) =>
        source.ToDictionary(pair => pair.Key, pair => pair.Value, comparer);
    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        source.ToDictionary(keySelector, item => item, null);
    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) =>
        source.ToDictionary(keySelector, item => item, comparer);
    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector) =>
        source.ToDictionary(keySelector, elementSelector, null);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(keySelector, nameof(keySelector));
        Check.NotNull(elementSelector, nameof(elementSelector));
        var dictionary = new Dictionary<TKey, TElement>(Math.Max(KnownCount(source), 0), comparer);
        Feed.Into(source, new Indexer<TSource, TKey, TElement> { Dictionary = dictionary, KeySelector = keySelector, ValueSelector = elementSelector });
        return dictionary;
    }
}

// Operators that match elements by key: sets, groups and joins.
using System.Collections.Generic;
using Hoist;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TSource> Distinct<TSource>(this IEnumerable<TSource> source) => source.Distinct(null);
    public static IEnumerable<TSource> Distinct<TSource>(this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) =>
        source.DistinctBy(item => item, comparer);
    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        source.DistinctBy(keySelector, null);
    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Check.NotNull(source, nameof(source)).ExceptBy(Empty<TKey>(), keySelector, comparer);
    public static IEnumerable<TSource> Union<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        first.Union(second, null);
    public static IEnumerable<TSource> Union<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second,
        IEqualityComparer<TSource> comparer) =>
        first.Concat(second).Distinct(comparer);
    public static IEnumerable<TSource> UnionBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TSource> second,
        Func<TSource, TKey> keySelector) =>
        first.UnionBy(second, keySelector, null);
    public static IEnumerable<TSource> UnionBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TSource> second,
        Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) =>
        first.Concat(second).DistinctBy(keySelector, comparer);
    public static IEnumerable<TSource> Except<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        first.Except(second, null);
    public static IEnumerable<TSource> Except<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second,
        IEqualityComparer<TSource> comparer) =>
        first.ExceptBy(second, item => item, comparer);
    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TKey> second,
        Func<TSource, TKey> keySelector) =>
        first.ExceptBy(second, keySelector, null);

    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TKey> second,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) => Sift(first, second, keySelector, comparer, false);

    public static IEnumerable<TSource> Intersect<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        first.Intersect(second, null);
    public static IEnumerable<TSource> Intersect<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second,
        IEqualityComparer<TSource> comparer) =>
        first.IntersectBy(second, item => item, comparer);
    public static IEnumerable<TSource> IntersectBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TKey> second,
        Func<TSource, TKey> keySelector) =>
        first.IntersectBy(second, keySelector, null);

    public static IEnumerable<TSource> IntersectBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TKey> second,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) => Sift(first, second, keySelector, comparer, true);

    // The first element with each key that is, or is not, among the second sequence.
    private static IEnumerable<TSource> Sift<TSource, TKey>(IEnumerable<TSource> first, IEnumerable<TKey> second,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer, bool among)
    {
        Check.NotNull(first, nameof(first));
        Check.NotNull(second, nameof(second));
        Check.NotNull(keySelector, nameof(keySelector));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            var keys = new HashSet<TKey>(second, comparer);
            foreach (TSource item in first)
                if (among ? keys.Remove(keySelector(item)) : keys.Add(keySelector(item)))
                    yield return item;
        }
    }

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        source.ToLookup(keySelector, item => item, null);
    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        source.ToLookup(keySelector, item => item, comparer);
    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector) =>
        source.ToLookup(keySelector, elementSelector, null);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(keySelector, nameof(keySelector));
        Check.NotNull(elementSelector, nameof(elementSelector));
        return Lookup<TKey, TElement>.Of(source, keySelector, elementSelector, comparer);
    }

    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        source.GroupBy(keySelector, item => item, null);
    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) =>
        source.GroupBy(keySelector, item => item, comparer);
    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector) =>
        source.GroupBy(keySelector, elementSelector, comparer: null);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(keySelector, nameof(keySelector));
        Check.NotNull(elementSelector, nameof(elementSelector));
        return new Grouped<TSource, TKey, TElement>(source, keySelector, elementSelector, comparer);
    }

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
        source.GroupBy(keySelector, item => item, resultSelector, null);
    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        source.GroupBy(keySelector, item => item, resultSelector, comparer);
    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        source.GroupBy(keySelector, elementSelector, resultSelector, null);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, Func<TKey, IEnumerable<TElement>, TResult> resultSelector,
            IEqualityComparer<TKey> comparer)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(keySelector, nameof(keySelector));
        Check.NotNull(elementSelector, nameof(elementSelector));
        Check.NotNull(resultSelector, nameof(resultSelector));
        return source.GroupBy(keySelector, elementSelector, comparer).Select(members => resultSelector(members.Key, members));
    }

    public static IEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> keyComparer = null) =>
        source.AggregateBy(keySelector, 0, (count, _) => checked(count + 1), keyComparer);
    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey,
        TAccumulate>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey> keyComparer = null) =>
        source.AggregateBy(keySelector, seedSelector: _ => seed, func, keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey,
        TAccumulate>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, TAccumulate> seedSelector, Func<TAccumulate, TSource, TAccumulate> func,
            IEqualityComparer<TKey> keyComparer = null)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(keySelector, nameof(keySelector));
        Check.NotNull(seedSelector, nameof(seedSelector));
        Check.NotNull(func, nameof(func));
        return Iterate();

        IEnumerable<KeyValuePair<TKey, TAccumulate>> Iterate()
        {
            var totals = new Dictionary<TKey, TAccumulate>(keyComparer);
            foreach (TSource item in source)
            {
                TKey key = keySelector(item);
                totals[key] = func(totals.TryGetValue(key, out TAccumulate total) ? total : seedSelector(key), item);
            }
            foreach (KeyValuePair<TKey, TAccumulate> pair in totals) yield return pair;
        }
    }

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
            Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        outer.GroupJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
            Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        Check.NotNull(outer, nameof(outer));
        Check.NotNull(inner, nameof(inner));
        Check.NotNull(outerKeySelector, nameof(outerKeySelector));
        Check.NotNull(innerKeySelector, nameof(innerKeySelector));
        Check.NotNull(resultSelector, nameof(resultSelector));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            ILookup<TKey, TInner> lookup = null;
            foreach (TOuter item in outer)
            {
                if (lookup == null) lookup = inner.ToLookup(innerKeySelector, comparer);
                TKey key = outerKeySelector(item);
                yield return resultSelector(item, key == null ? Empty<TInner>() : lookup[key]);
            }
        }
    }

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) =>
        outer.Join(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
            IEqualityComparer<TKey> comparer)
    {
        Check.NotNull(outer, nameof(outer));
        Check.NotNull(inner, nameof(inner));
        Check.NotNull(outerKeySelector, nameof(outerKeySelector));
        Check.NotNull(innerKeySelector, nameof(innerKeySelector));
        Check.NotNull(resultSelector, nameof(resultSelector));
        return outer.GroupJoin(inner, outerKeySelector, innerKeySelector, (item, matches) => (item, matches), comparer)
            .SelectMany(pair => pair.matches, (pair, match) => resultSelector(pair.item, match));
    }

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) =>
        outer.LeftJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
            IEqualityComparer<TKey> comparer)
    {
        Check.NotNull(outer, nameof(outer));
        Check.NotNull(inner, nameof(inner));
        Check.NotNull(outerKeySelector, nameof(outerKeySelector));
        Check.NotNull(innerKeySelector, nameof(innerKeySelector));
        Check.NotNull(resultSelector, nameof(resultSelector));
        return outer.GroupJoin(inner, outerKeySelector, innerKeySelector, (item, matches) => (item, matches), comparer)
            .SelectMany(pair => pair.matches.DefaultIfEmpty(), (pair, match) => resultSelector(pair.item, match));
    }

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) =>
        outer.RightJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
            IEqualityComparer<TKey> comparer)
    {
        Check.NotNull(outer, nameof(outer));
        Check.NotNull(inner, nameof(inner));
        Check.NotNull(outerKeySelector, nameof(outerKeySelector));
        Check.NotNull(innerKeySelector, nameof(innerKeySelector));
        Check.NotNull(resultSelector, nameof(resultSelector));
        return inner.GroupJoin(outer, innerKeySelector, outerKeySelector, (item, matches) => (item, matches), comparer)
            .SelectMany(pair => pair.matches.DefaultIfEmpty(), (pair, match) => resultSelector(match, pair.item));
    }
}

// OrderBy and ThenBy. Keys are computed once, and positions are sorted by them; the position itself breaks ties, so the order is stable.
using System.Collections.Generic;
using Hoist;

namespace System.Linq;

[DefinedIn("System.Linq")]
public interface IOrderedEnumerable<out TElement> : IEnumerable<TElement>
{
    IOrderedEnumerable<TElement> CreateOrderedEnumerable<TKey>(Func<TElement, TKey> keySelector, IComparer<TKey> comparer,
        bool descending);
}

// The keys of one level, for one run of a sort.
internal abstract class SortKeys
{
    public SortKeys Next;

    public abstract int Compare(int x, int y);
    public abstract void Sort(int[] positions);
}

internal sealed class SortKeys<TKey> : SortKeys
{
    public TKey[] Keys;
    public IComparer<TKey> Comparer;
    public bool Descending;

    public override void Sort(int[] positions) => Sorting.SortBy(new Span<int>(positions), new ByKeys { Level = this });

    public override int Compare(int x, int y)
    {
        int order = Defaults.Compare(Comparer, Keys[x], Keys[y]);
        if (order != 0) return order > 0 == Descending ? -1 : 1;
        return Next == null ? x - y : Next.Compare(x, y);
    }

    private struct ByKeys : IOrder<int>
    {
        public SortKeys<TKey> Level;

        public bool Before(int x, int y) => x != y && Level.Compare(x, y) < 0;
        public bool After(int x, int y) => x != y && Level.Compare(x, y) > 0;
    }
}

// The key, at one level, of the best element so far. Later levels are asked for keys only to break a tie.
internal abstract class BestKey<T>
{
    public BestKey<T> Next;

    public abstract void Set(T item);

    // Whether the item sorts before the best one, or else not before it, in which case it becomes the best.
    public abstract bool Offer(T item, bool wantsFirst);
}

internal abstract class Ordered<T> : Query<T>, IOrderedEnumerable<T>
{
    protected IEnumerable<T> source;
    private T[] items;
    private int[] positions;

    // Returns the keys of the first level, linked to those of the later ones.
    public abstract SortKeys KeysOf(T[] items, SortKeys next);
    public abstract BestKey<T> NewBest(BestKey<T> next);

    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(Func<T, TKey> keySelector, IComparer<TKey> comparer,
        bool descending) =>
        new Ordered<T, TKey>(source, this, keySelector, comparer, descending);

    public override long Count() => source.LongCount();
    public override int KnownCount => Enumerable.KnownCount(source);
    public override bool Contains(T value) => source.Contains(value);
    public override Picker<T> PickLast(Func<T, bool> predicate) => PickEnd(source.Where(predicate), false);

    public override bool MoveNext()
    {
        if (state == Starting)
        {
            items = source.ToArray();
            positions = new int[items.Length];
            for (int i = 0; i < positions.Length; i++) positions[i] = i;
            KeysOf(items, null).Sort(positions);
            state = Running;
        }
        return state == Running && index < positions.Length ? Yield(items[positions[index++]]) : Finish();
    }

    public override Picker<T> Pick(int limit) => limit <= 1 ? PickEnd(source, limit == 1) : (uint)KnownCount < limit ? default : base.Pick(limit);

    // The first and the last are found without sorting.
    private Picker<T> PickEnd(IEnumerable<T> candidates, bool wantsFirst)
    {
        BestKey<T> best = NewBest(null);
        Picker<T> picked = default;
        foreach (T item in candidates)
        {
            if (picked.Seen == 0)
                best.Set(item);
            if (picked.Seen == 0 || best.Offer(item, wantsFirst))
                picked = new Picker<T> { Seen = 1, Item = item };
        }
        return picked;
    }

    public override void Dispose()
    {
        base.Dispose();
        items = null;
        positions = null;
    }
}

// The last level of an order.
internal sealed class Ordered<T, TKey> : Ordered<T>
{
    private readonly Ordered<T> previous;
    private readonly Func<T, TKey> keySelector;
    private readonly IComparer<TKey> comparer;
    private readonly bool descending;

    public Ordered(IEnumerable<T> source, Ordered<T> previous, Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending)
    {
        this.source = source;
        this.previous = previous;
        this.keySelector = Check.NotNull(keySelector, nameof(keySelector));
        this.comparer = Defaults.NullIfDefault(comparer);
        this.descending = descending;
    }

    protected override Query<T> Fresh() => new Ordered<T, TKey>(source, previous, keySelector, comparer, descending);

    public override SortKeys KeysOf(T[] items, SortKeys next)
    {
        var own = new SortKeys<TKey> { Keys = new TKey[items.Length], Comparer = comparer, Descending = descending, Next = next };
        SortKeys first = previous == null ? own : previous.KeysOf(items, own);
        for (int i = 0; i < items.Length; i++) own.Keys[i] = keySelector(items[i]);
        return first;
    }

    public override BestKey<T> NewBest(BestKey<T> next)
    {
        var own = new Best(this) { Next = next };
        return previous == null ? own : previous.NewBest(own);
    }

    private sealed class Best(Ordered<T, TKey> level) : BestKey<T>
    {
        private TKey key;

        public override void Set(T item) => Keep(item, level.keySelector(item));

        private void Keep(T item, TKey itsKey)
        {
            key = itsKey;
            Next?.Set(item);
        }

        public override bool Offer(T item, bool wantsFirst)
        {
            TKey rival = level.keySelector(item);
            int order = level.descending ? Defaults.Compare(level.comparer, key, rival) : Defaults.Compare(level.comparer, rival, key);
            if (order == 0)
                return Next?.Offer(item, wantsFirst) ?? !wantsFirst;
            if (order < 0 == wantsFirst)
                Keep(item, rival);
            return order < 0 == wantsFirst;
        }
    }
}

public static partial class Enumerable
{
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => source.Order(null);
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        source.OrderBy(item => item, comparer);
    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        source.OrderBy(keySelector, null);
    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new Ordered<TSource, TKey>(Check.NotNull(source, nameof(source)), null, keySelector, comparer, false);
    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        source.ThenBy(keySelector, null);
    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Check.NotNull(source, nameof(source)).CreateOrderedEnumerable(keySelector, comparer, false);

    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) => source.OrderDescending(null);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        source.OrderByDescending(item => item, comparer);
    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        source.OrderByDescending(keySelector, null);
    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        IComparer<TKey> comparer) =>
        new Ordered<TSource, TKey>(Check.NotNull(source, nameof(source)), null, keySelector, comparer, true);
    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        source.ThenByDescending(keySelector, null);
    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        IComparer<TKey> comparer) =>
        Check.NotNull(source, nameof(source)).CreateOrderedEnumerable(keySelector, comparer, true);
}

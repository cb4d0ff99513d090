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

internal abstract class SortLevel<T>
{
    // Returns the keys of the first level, linked to those of the later ones.
    public abstract SortKeys KeysOf(List<T> items, SortKeys next);
}

internal sealed class SortLevel<T, TKey> : SortLevel<T>
{
    private readonly SortLevel<T> previous;
    private readonly Func<T, TKey> keySelector;
    private readonly IComparer<TKey> comparer;
    private readonly bool descending;

    public SortLevel(SortLevel<T> previous, Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending)
    {
        this.previous = previous;
        this.keySelector = Check.NotNull(keySelector, nameof(keySelector));
        this.comparer = Defaults.NullIfDefault(comparer);
        this.descending = descending;
    }

    public override SortKeys KeysOf(List<T> items, SortKeys next)
    {
        var own = new SortKeys<TKey> { Keys = new TKey[items.Count], Comparer = comparer, Descending = descending, Next = next };
        SortKeys first = previous == null ? own : previous.KeysOf(items, own);
        for (int i = 0; i < items.Count; i++) own.Keys[i] = keySelector(items[i]);
        return first;
    }
}

internal sealed class Ordered<T> : Query<T>, IOrderedEnumerable<T>
{
    private readonly IEnumerable<T> source;
    private readonly SortLevel<T> level;
    private List<T> items;
    private int[] positions;
    private int index;

    public Ordered(IEnumerable<T> source, SortLevel<T> level)
    {
        this.source = source;
        this.level = level;
    }

    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(Func<T, TKey> keySelector, IComparer<TKey> comparer,
        bool descending) =>
        new Ordered<T>(source, new SortLevel<T, TKey>(level, keySelector, comparer, descending));

    protected override Query<T> Fresh() => new Ordered<T>(source, level);
    public override long Count() => source.LongCount();

    public override bool MoveNext()
    {
        if (state == Starting)
        {
            items = source.ToList();
            positions = Enumerable.Range(0, items.Count).ToArray();
            level.KeysOf(items, null).Sort(positions);
            state = Running;
        }
        return state == Running && index < positions.Length ? Yield(items[positions[index++]]) : Finish();
    }

    // The first and the last are found without sorting.
    public override Picker<T> Pick(int limit)
    {
        if (limit > 1) return base.Pick(limit);
        List<T> all = source.ToList();
        if (all.Count == 0) return default;
        SortKeys keys = level.KeysOf(all, null);
        int best = 0;
        for (int i = 1; i < all.Count; i++)
            if (keys.Compare(i, best) < 0 == (limit == 1)) best = i;
        return new Picker<T> { Seen = 1, Item = all[best] };
    }

    public override void Dispose()
    {
        base.Dispose();
        items = null;
        positions = null;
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
        new Ordered<TSource>(Check.NotNull(source, nameof(source)),
            new SortLevel<TSource, TKey>(null, keySelector, comparer, false));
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
        new Ordered<TSource>(Check.NotNull(source, nameof(source)),
            new SortLevel<TSource, TKey>(null, keySelector, comparer, true));
    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        source.ThenByDescending(keySelector, null);
    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        IComparer<TKey> comparer) =>
        Check.NotNull(source, nameof(source)).CreateOrderedEnumerable(keySelector, comparer, true);
}

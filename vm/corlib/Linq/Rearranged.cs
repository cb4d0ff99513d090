// The queries that cut, join or turn round other sequences, and so can pass most questions on to them.
using System.Collections.Generic;
using Hoist;

namespace System.Linq;

// Skip and Take. A slice of a slice is one slice, so recursion on Skip(1) stays linear.
internal sealed class Slice<T> : Query<T>
{
    private IEnumerable<T> source;
    private long start;
    private long end;
    private long index;
    private IEnumerator<T> items; // null when the source is read by position

    public static Slice<T> Of(IEnumerable<T> source, int skip, long take)
    {
        Slice<T> outer = Check.NotNull(source, nameof(source)) as Slice<T>;
        long start = Math.Max(skip, 0) + (outer == null ? 0 : outer.start), limit = outer == null ? long.MaxValue : outer.end;
        return new Slice<T> { source = outer == null
            ? source : outer.source, start = start, end = take < limit - start ? start + take : limit };
    }

    protected override Query<T> Fresh() => new Slice<T> { source = source, start = start, end = end };
    public override T At(int index) => Indexed.At(source, (int)start + index);
    public override int KnownCount => source is Ordered<T> sorted ? (int)Within(sorted.KnownCount) : IndexedLength;
    public override int IndexedLength => (int)Within(Indexed.Length(source));
    public override long Count() => source is IList<T> ? IndexedLength : source is Ordered<T> ? Within(source.LongCount()) : base.Count();

    // How many of that many elements the slice has; -1 stays unknown.
    private long Within(long length) => length < 0 ? -1 : Math.Max(Math.Min(length, end) - start, 0);

    public override Picker<T> PickLast(Func<T, bool> predicate) =>
        source is IList<T> or RangeQuery ? Indexed.PickLast(this, predicate) : base.PickLast(predicate);

    public override Picker<T> Pick(int limit)
    {
        if (limit == 0 || IndexedLength >= 0 || start + limit > int.MaxValue)
            return base.Pick(limit);
        Picker<T> picked = start + limit <= end ? Enumerable.Pick(source, (int)start + limit) : default;
        return picked.Seen >= start + limit ? new Picker<T> { Seen = limit, Item = picked.Item } : default;
    }

    public override bool MoveNext()
    {
        if (state == Starting && start < end)
        {
            state = Running;
            if (IndexedLength < 0) items = source.GetEnumerator();
        }
        if (state != Running) return Finish();
        if (items == null) return index < IndexedLength ? Yield(At((int)index++)) : Finish();
        while (index < end && items.MoveNext())
            if (index++ >= start) return Yield(items.Current);
        return Finish();
    }

    public override void Dispose()
    {
        base.Dispose();
        items?.Dispose();
        items = null;
    }
}

// Concat, Append and Prepend. Nested ones are walked with a stack, so a sequence built piece by piece is enumerated in linear time.
internal sealed class Concatenation<T> : Query<T>
{
    public IEnumerable<T> First;
    public IEnumerable<T> Second;
    private IEnumerator<IEnumerable<T>> parts;
    private IEnumerator<T> items;

    protected override Query<T> Fresh() => new Concatenation<T> { First = First, Second = Second };
    public override long Count() => Parts(false).Sum(CountOf);
    public override bool Contains(T value) => Parts(false).Any(part => part.Contains(value));

    public override int KnownCount
    {
        get
        {
            int total = 0;
            foreach (IEnumerable<T> part in Parts(true))
            {
                if (!part.TryGetNonEnumeratedCount(out int count))
                    return -1;
                total = checked(total + count);
            }
            return total;
        }
    }

    public override Picker<T> Pick(int limit) => limit > 1 ? base.Pick(limit)
        : Parts(limit == 0).Select(part => Enumerable.Pick(part, limit)).FirstOrDefault(picked => picked.Seen > 0);

    private IEnumerable<IEnumerable<T>> Parts(bool backwards)
    {
        var later = new Stack<IEnumerable<T>>();
        later.Push(this);
        while (later.TryPop(out IEnumerable<T> part))
        {
            for (; part is Concatenation<T> nested; part = backwards ? nested.Second : nested.First)
                later.Push(backwards ? nested.First : nested.Second);
            yield return part;
        }
    }

    public override bool MoveNext()
    {
        if (state == Starting)
        {
            state = Running;
            parts = Parts(false).GetEnumerator();
        }
        while (state == Running && (items != null || parts.MoveNext()))
        {
            items ??= parts.Current.GetEnumerator();
            if (items.MoveNext())
                return Yield(items.Current);
            items.Dispose();
            items = null;
        }
        return Finish();
    }

    public override void Dispose()
    {
        base.Dispose();
        items?.Dispose();
        items = null;
        parts = null;
    }
}

internal sealed class Reversed<T>(IEnumerable<T> source) : Query<T>
{
    private List<T> items;
    private int index;

    protected override Query<T> Fresh() => new Reversed<T>(source);
    public override int KnownCount => Enumerable.KnownCount(source);
    public override long Count() => source.LongCount();
    public override bool Contains(T value) => source.Contains(value);
    public override Picker<T> Pick(int limit) => limit > 1 ? base.Pick(limit) : Enumerable.Pick(source, 1 - limit);

    public override bool MoveNext()
    {
        if (state == Starting)
        {
            items = source.ToList();
            index = items.Count;
            state = Running;
        }
        return state == Running && index > 0 ? Yield(items[--index]) : Finish();
    }

    public override void Dispose()
    {
        base.Dispose();
        items = null;
    }
}

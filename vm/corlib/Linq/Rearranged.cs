// The queries that cut, join or turn round other sequences, and so can pass most questions on to them.
using System.Collections.Generic;
using Hoist;

namespace System.Linq;

// Skip and Take. A slice of a slice is one slice, so recursion on Skip(1) stays linear.
internal class Slice<T> : Query<T>
{
    private IEnumerable<T> source;
    private int start;
    private int length; // negative for no limit

    private long End => length < 0 ? long.MaxValue : (long)start + length;

    public static Slice<T> Of(IEnumerable<T> source, int skip, int take)
    {
        skip = Math.Max(skip, 0);
        if (Check.NotNull(source, nameof(source)) is Slice<T> outer && skip <= int.MaxValue - outer.start)
        {
            if (outer.length >= 0)
                take = (int)Math.Min((uint)take, Math.Max(outer.length - skip, 0));
            (source, skip) = (outer.source, outer.start + skip);
        }
        return source is IList<T> ? new Slice<T> { source = source, start = skip, length = take }
            : new OfSequence { source = source, start = skip, length = take };
    }

    protected override Query<T> Fresh() => Of(source, start, length);
    public override T At(int index) => Indexed.At(source, start + index);
    public override int KnownCount => source is Ordered<T> sorted ? (int)Within(sorted.KnownCount) : IndexedLength;
    public override int IndexedLength => (int)Within(Indexed.Length(source));
    public override long Count() => source is IList<T> ? IndexedLength : source is Ordered<T> ? Within(source.LongCount()) : base.Count();

    // How many of that many elements the slice has; -1 stays unknown.
    private long Within(long count) => count < 0 ? -1 : Math.Max(Math.Min(count, End) - start, 0);

    public override Picker<T> PickLast(Func<T, bool> predicate) =>
        source is IList<T> or RangeQuery ? Indexed.PickLast(this, predicate) : base.PickLast(predicate);

    public override Picker<T> Pick(int limit)
    {
        if (limit == 0 || IndexedLength >= 0 || limit > int.MaxValue - start)
            return base.Pick(limit);
        Picker<T> picked = start + limit <= End ? Enumerable.Pick(source, start + limit) : default;
        return picked.Seen >= start + limit ? new Picker<T> { Seen = limit, Item = picked.Item } : default;
    }

    public override bool MoveNext() => state > Unused && index < IndexedLength ? Yield(At(index++)) : Finish();

    private sealed class OfSequence : Slice<T>
    {
        private IEnumerator<T> items; // null when the source is read by position

        public override bool MoveNext()
        {
            if (state == Starting && length != 0 && IndexedLength < 0)
            {
                state = Running;
                items = source.GetEnumerator();
                for (int skipped = 0; skipped < start; skipped++)
                    if (!items.MoveNext()) return Finish();
            }
            if (items == null) return base.MoveNext();
            return (length < 0 || index++ < length) && items.MoveNext() ? Yield(items.Current) : Finish();
        }

        public override void Dispose()
        {
            base.Dispose();
            Close(ref items);
        }
    }
}

// Concat, Append and Prepend. Nested ones are walked with a stack, so a sequence built piece by piece is enumerated in linear time.
internal sealed class Concatenation<T> : Query<T>
{
    private const int InFirst = 3;

    public IEnumerable<T> First;
    public IEnumerable<T> Second;
    private IEnumerator<T> items;

    private bool IsNested => First is Concatenation<T> || Second is Concatenation<T>;

    protected override Query<T> Fresh() => new Concatenation<T> { First = First, Second = Second };
    public override long Count() => IsNested ? Parts(false).Sum(CountOf) : checked(CountOf(First) + CountOf(Second));
    public override Collector<T> Collect(Collector<T> collector) => IsNested ? base.Collect(collector) : collector.With(First).With(Second);
    public override bool Contains(T value) => Parts(false).Any(part => part.Contains(value));

    public override int KnownCount
    {
        get
        {
            if (!IsNested)
                return Second.TryGetNonEnumeratedCount(out int second) && First.TryGetNonEnumeratedCount(out int first) ? checked(first + second) : -1;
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
            state = IsNested ? Running : InFirst;
            items = (IsNested ? Parts(false).SelectMany(part => part) : First).GetEnumerator();
        }
        if (state == InFirst)
        {
            if (items.MoveNext()) return Yield(items.Current);
            Close(ref items);
            items = Second.GetEnumerator();
            state = Running;
        }
        return state == Running && items.MoveNext() ? Yield(items.Current) : Finish();
    }

    public override void Dispose()
    {
        base.Dispose();
        Close(ref items);
    }
}

internal sealed class Reversed<T>(IEnumerable<T> source) : Query<T>
{
    private T[] items;

    protected override Query<T> Fresh() => new Reversed<T>(source);
    public override int KnownCount => Enumerable.KnownCount(source);
    public override long Count() => source.LongCount();
    public override bool Contains(T value) => source.Contains(value);
    public override Picker<T> Pick(int limit) => limit > 1 ? base.Pick(limit) : Enumerable.Pick(source, 1 - limit);

    public override T[] ToArray()
    {
        T[] all = source.ToArray();
        Array.Reverse(all);
        return all;
    }

    public override bool MoveNext()
    {
        if (state == Starting)
        {
            items = source.ToArray();
            index = items.Length;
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

// The sequences behind the hot operators. Each is its own first enumerator, and can answer common questions without being enumerated.
// Programs measure their bytes, so the common ones have the sizes of .NET's: think before adding or removing a field.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Linq;

internal abstract class Query<T> : IEnumerable<T>, IEnumerator<T>
{
    protected const int Unused = 0, Starting = 1, Running = 2, Finished = -1;

    protected int state;
    protected int index;
    protected T current;

    public T Current => current;
    object IEnumerator.Current => current;
    void IEnumerator.Reset() => throw new NotSupportedException();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public abstract bool MoveNext();
    protected abstract Query<T> Fresh();

    public IEnumerator<T> GetEnumerator()
    {
        Query<T> query = state == Unused ? this : Fresh();
        query.state = Starting;
        return query;
    }

    public virtual void Dispose()
    {
        state = Finished;
        current = default;
    }

    protected static void Close<TItem>(ref IEnumerator<TItem> items)
    {
        items?.Dispose();
        items = null;
    }

    protected bool Yield(T item)
    {
        current = item;
        return true;
    }

    protected bool Finish()
    {
        Dispose();
        return false;
    }

    // The length, if elements can be had by position; otherwise -1. As on .NET, selectors do not run for positions passed over.
    public virtual int IndexedLength => -1;
    public virtual T At(int index) => throw new NotSupportedException();

    // The length, if it can be told without enumerating; otherwise -1.
    public virtual int KnownCount => IndexedLength;

    public virtual long Count() => Feed.Into(this, new Counter<T>()).Count;
    public virtual T Sum() => Feed.Into(this, new Adder<T>()).Total;
    public virtual Collector<T> Collect(Collector<T> collector) => Feed.Into(this, collector);
    public virtual T[] ToArray() => Collector<T>.ToArray(this, KnownCount);
    public virtual Picker<T> Pick(int limit) => Indexed.Pick(this, limit);
    public virtual Picker<T> PickLast(Func<T, bool> predicate) => Feed.Where(this, predicate, new Picker<T>());
    public virtual bool Contains(T value) => this.Contains(value, null);

    // Counts a source as part of a larger query, whose selectors run only if they must.
    protected static long CountOf(IEnumerable<T> part) => Enumerable.KnownCount(part) is >= 0 and var known ? known : part.LongCount();
}

internal static class Indexed
{
    public static int Length<T>(IEnumerable<T> source) =>
        source is Query<T> query ? query.IndexedLength : source is IList<T> list ? list.Count : -1;
    public static T At<T>(IEnumerable<T> source, int index) =>
        source is Query<T> query ? query.At(index) : ((IList<T>)source)[index];

    // What feeding the source to a Picker gives, except that there is no item when the limit is not reached.
    public static Picker<T> Pick<T>(IEnumerable<T> source, int limit)
    {
        int length = Length(source);
        if (length < 0)
            return Feed.Into(source, new Picker<T> { Limit = limit });
        int seen = limit == 0 ? length : Math.Min(limit, length);
        return new Picker<T> { Seen = seen, Item = seen > 0 && seen >= limit ? At(source, seen - 1) : default };
    }

    public static Picker<T> PickLast<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        for (int i = Length(source) - 1; i >= 0; i--)
        {
            T item = At(source, i);
            if (predicate(item))
                return new Picker<T> { Seen = 1, Item = item };
        }
        return default;
    }
}

internal interface IStage<TSource, TResult>
{
    bool KeepsAll { get; }
    Func<TSource, bool> Predicate { get; }
    bool Keeps(TSource item);
    TResult Convert(TSource item);
}

internal struct Filter<T> : IStage<T, T>
{
    public Func<T, bool> Predicate { get; init; }

    public Filter(Func<T, bool> predicate) => Predicate = Check.NotNull(predicate, nameof(predicate));
    public bool KeepsAll => false;
    public bool Keeps(T item) => Predicate(item);
    public T Convert(T item) => item;
}

internal struct Map<TSource, TResult> : IStage<TSource, TResult>
{
    public Func<TSource, TResult> Selector;

    public Map(Func<TSource, TResult> selector) => Selector = Check.NotNull(selector, nameof(selector));
    public bool KeepsAll => true;
    public Func<TSource, bool> Predicate => null;
    public bool Keeps(TSource item) => true;
    public TResult Convert(TSource item) => Selector(item);
}

internal struct FilterMap<TSource, TResult> : IStage<TSource, TResult>
{
    public Func<TSource, bool> Predicate { get; init; }
    public Func<TSource, TResult> Selector;

    public bool KeepsAll => false;
    public bool Keeps(TSource item) => Predicate(item);
    public TResult Convert(TSource item) => Selector(item);
}

// Where, Select, or both in one pass.
internal sealed class Scan<TSource, TResult, TStage> : Query<TResult> where TStage : struct, IStage<TSource, TResult>
{
    private const int InArray = 3, InList = 4;

    public IEnumerable<TSource> Source;
    public TStage Stage;
    private IEnumerator<TSource> items;
    private int version;

    // .NET's size depends on the source. A class for each would do that too, but the optimizer could then not remove the object.
    public static Scan<TSource, TResult, TStage> Of(IEnumerable<TSource> source, TStage stage)
    {
        if (Feed.IsExactly<List<TSource>>(source)) Intrinsics.CountAs<OverList>();
        else if (Feed.IsExactly<TSource[]>(source) || stage.KeepsAll && Feed.IsExactly<RangeQuery>(source)) Intrinsics.CountAs<ByPosition>();
        else Intrinsics.CountAs<OverSequence>();
        var scan = Intrinsics.NewUncounted<Scan<TSource, TResult, TStage>>();
        scan.Source = source;
        scan.Stage = stage;
        return scan;
    }

    protected override Query<TResult> Fresh() => Of(Source, Stage);
    public override int IndexedLength => Stage.KeepsAll ? Indexed.Length(Source) : -1;
    public override int KnownCount => Stage.KeepsAll && Source is Query<TSource> query ? query.KnownCount : IndexedLength;
    public override TResult At(int index) => Stage.Convert(Indexed.At(Source, index));
    public override long Count() => Drain(new Counter<TResult>()).Count;
    public override TResult Sum() => Drain(new Adder<TResult>()).Total;
    public override Collector<TResult> Collect(Collector<TResult> collector) => Drain(collector);

    private TSink Drain<TSink>(TSink sink) where TSink : struct, ISink<TResult> =>
        Feed.Into(Source, new Staged<TSource, TResult, TStage, TSink> { Stage = Stage, Sink = sink }).Sink;

    // The selector runs only for the element that is picked.
    public override Picker<TResult> Pick(int limit)
    {
        if (limit > 0 && !(Stage.KeepsAll && Source is Query<TSource> or IList<TSource>))
            return Feed.Into(Source, new Sifter { Stage = Stage, Picker = new Picker<TResult> { Limit = limit } }).Picker;
        Picker<TSource> picked = Stage.KeepsAll ? Enumerable.Pick(Source, limit)
            : Source is TSource[] or List<TSource> ? Indexed.PickLast(Source, Stage.Predicate)
            : Feed.Where(Source, Stage.Predicate, new Picker<TSource>());
        return new Picker<TResult> { Seen = picked.Seen, Item = picked.Seen > 0 && picked.Seen >= limit ? Stage.Convert(picked.Item) : default };
    }

    private struct Sifter : ISink<TSource>
    {
        public TStage Stage;
        public Picker<TResult> Picker;

        public bool Take(TSource item) => !Stage.Keeps(item) || Picker.Take(Picker.Seen + 1 == Picker.Limit ? Stage.Convert(item) : default);
    }

    public override bool MoveNext()
    {
        if (state == Starting) Begin();
        while (TryRead(out TSource item))
            if (Stage.Keeps(item)) return Yield(Stage.Convert(item));
        return Finish();
    }

    private void Begin()
    {
        state = Feed.IsExactly<List<TSource>>(Source) ? InList : Feed.IsExactly<TSource[]>(Source) ? InArray : Running;
        if (state == InList) version = Unsafe.As<List<TSource>>(Source).version;
        else if (state == Running) items = Source.GetEnumerator();
    }

    private bool TryRead(out TSource item)
    {
        bool found;
        if (state == InList)
        {
            List<TSource> list = Unsafe.As<List<TSource>>(Source);
            Check.Version(version, list.version);
            found = index < list.size;
            item = found ? list.items[index++] : default;
        }
        else if (state == InArray)
        {
            TSource[] array = Unsafe.As<TSource[]>(Source);
            found = index < array.Length;
            item = found ? array[index++] : default;
        }
        else
        {
            found = state == Running && items.MoveNext();
            item = found ? items.Current : default;
        }
        return found;
    }

    public override void Dispose()
    {
        base.Dispose();
        Close(ref items);
    }

    // These give sizes alone, and are never made.
    private abstract class ByPosition
    {
        public int State, Index;
        public TResult Current;
        public object Source;
        public TStage Stage;
    }

    private abstract class OverList : ByPosition
    {
        public List<TSource>.Enumerator Items;
    }

    private abstract class OverSequence : ByPosition
    {
        public object Items;
    }
}

// SelectMany.
internal sealed class Flattened<TSource, TResult>(IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector)
    : Query<TResult>
{
    private IEnumerator<TSource> outer;
    private IEnumerator<TResult> inner;

    protected override Query<TResult> Fresh() => new Flattened<TSource, TResult>(source, selector);

    public override Collector<TResult> Collect(Collector<TResult> collector)
    {
        foreach (TSource item in source) collector = Feed.Into(selector(item) ?? throw new NullReferenceException(), collector);
        return collector;
    }

    public override bool MoveNext()
    {
        if (state == Starting)
        {
            state = Running;
            outer = source.GetEnumerator();
        }
        while (state == Running && (inner != null || outer.MoveNext()))
        {
            inner ??= selector(outer.Current).GetEnumerator();
            if (inner.MoveNext()) return Yield(inner.Current);
            Close(ref inner);
        }
        return Finish();
    }

    public override void Dispose()
    {
        base.Dispose();
        Close(ref inner);
        Close(ref outer);
    }
}

internal sealed class RangeQuery : Query<int>
{
    public int Start;
    public int Length;

    protected override Query<int> Fresh() => new RangeQuery { Start = Start, Length = Length };
    public override int IndexedLength => Length;
    public override int At(int index) => Start + index;
    public override Picker<int> PickLast(Func<int, bool> predicate) => Indexed.PickLast(this, predicate);
    public override long Count() => Length;
    public override bool MoveNext() => state == Starting && index < Length ? Yield(Start + index++) : Finish();
}

internal sealed class RepeatQuery<T> : Query<T>
{
    private readonly int length;

    public RepeatQuery(T element, int length)
    {
        current = element;
        this.length = length;
    }

    protected override Query<T> Fresh() => new RepeatQuery<T>(current, length);
    public override int IndexedLength => length;
    public override T At(int index) => current;
    public override long Count() => length;
    public override bool MoveNext() => state == Starting && index++ < length || Finish();
    public override void Dispose() => state = Finished;
}

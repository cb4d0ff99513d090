// The sequences behind the hot operators. Each is its own first enumerator, and can answer common questions without being enumerated.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Linq;

internal abstract class Query<T> : IEnumerable<T>, IEnumerator<T>
{
    protected const int Unused = 0, Starting = 1, Running = 2, Finished = -1;

    protected int state;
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

    public virtual long Count() => Feed.Into(this, new Counter<T>()).Count;
    public virtual T Sum() => Feed.Into(this, new Adder<T>()).Total;
    public virtual void AddTo(List<T> list) => Feed.Into(this, new Collector<T> { List = list });
    public virtual Picker<T> Pick(int limit) => Indexed.Pick(this, limit);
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
        if (length < 0) return Feed.Into(source, new Picker<T> { Limit = limit });
        int seen = limit == 0 ? length : Math.Min(limit, length);
        return new Picker<T> { Seen = seen, Item = seen > 0 && seen >= limit ? At(source, seen - 1) : default };
    }
}

internal interface IStage<TSource, TResult>
{
    bool KeepsAll { get; }
    bool Keeps(TSource item);
    TResult Convert(TSource item);
}

internal struct Filter<T> : IStage<T, T>
{
    public Func<T, bool> Predicate;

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
    public bool Keeps(TSource item) => true;
    public TResult Convert(TSource item) => Selector(item);
}

internal struct FilterMap<TSource, TResult> : IStage<TSource, TResult>
{
    public Func<TSource, bool> Predicate;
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
    private int index;
    private int version;

    public Scan(IEnumerable<TSource> source, TStage stage)
    {
        Source = source;
        Stage = stage;
    }

    protected override Query<TResult> Fresh() => new Scan<TSource, TResult, TStage>(Source, Stage);
    public override int IndexedLength => Stage.KeepsAll ? Indexed.Length(Source) : -1;
    public override TResult At(int index) => Stage.Convert(Indexed.At(Source, index));
    public override long Count() => Drain(new Counter<TResult>()).Count;
    public override TResult Sum() => Drain(new Adder<TResult>()).Total;
    public override void AddTo(List<TResult> list) => Drain(new Collector<TResult> { List = list });

    private TSink Drain<TSink>(TSink sink) where TSink : struct, ISink<TResult> =>
        Feed.Into(Source, new Staged<TSource, TResult, TStage, TSink> { Stage = Stage, Sink = sink }).Sink;

    // The selector runs only for the element that is picked.
    public override Picker<TResult> Pick(int limit)
    {
        Picker<TSource> picked = Stage.KeepsAll
            ? Enumerable.Pick(Source, limit)
            : Feed.Into(Source, new Sifter { Stage = Stage, Picker = new Picker<TSource> { Limit = limit } }).Picker;
        return new Picker<TResult> { Seen = picked.Seen, Item = picked.Seen > 0 &&
            picked.Seen >= limit ? Stage.Convert(picked.Item) : default };
    }

    private struct Sifter : ISink<TSource>
    {
        public TStage Stage;
        public Picker<TSource> Picker;

        public bool Take(TSource item) => !Stage.Keeps(item) || Picker.Take(item);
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
        items?.Dispose();
        items = null;
    }
}

internal sealed class RangeQuery : Query<int>
{
    public int Start;
    public int Length;
    private int index;

    protected override Query<int> Fresh() => new RangeQuery { Start = Start, Length = Length };
    public override int IndexedLength => Length;
    public override int At(int index) => Start + index;
    public override long Count() => Length;
    public override bool MoveNext() => state == Starting && index < Length ? Yield(Start + index++) : Finish();
}

internal sealed class RepeatQuery<T> : Query<T>
{
    public T Element;
    public int Length;
    private int index;

    protected override Query<T> Fresh() => new RepeatQuery<T> { Element = Element, Length = Length };
    public override int IndexedLength => Length;
    public override T At(int index) => Element;
    public override long Count() => Length;
    public override bool MoveNext() => state == Starting && index++ < Length ? Yield(Element) : Finish();
}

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
    public override long Count() => source is IList<T> ? IndexedLength : base.Count();

    public override int IndexedLength
    {
        get
        {
            int length = Indexed.Length(source);
            return length < 0 ? -1 : (int)Math.Max(Math.Min(length, end) - start, 0);
        }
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
    private Stack<IEnumerable<T>> pending;
    private IEnumerator<T> items;

    protected override Query<T> Fresh() => new Concatenation<T> { First = First, Second = Second };

    public override bool MoveNext()
    {
        if (state == Starting)
        {
            state = Running;
            pending = new Stack<IEnumerable<T>>();
            pending.Push(Second);
            Open(First);
        }
        while (items != null)
        {
            if (items.MoveNext()) return Yield(items.Current);
            items.Dispose();
            items = null;
            if (pending.Count > 0) Open(pending.Pop());
        }
        return Finish();
    }

    private void Open(IEnumerable<T> part)
    {
        for (; part is Concatenation<T> nested; part = nested.First) pending.Push(nested.Second);
        items = part.GetEnumerator();
    }

    public override void Dispose()
    {
        base.Dispose();
        items?.Dispose();
        items = null;
    }
}

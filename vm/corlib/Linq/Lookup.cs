// Groups of elements with equal keys. Each group is itself an entry of the hash table that finds it.
using System.Collections;
using System.Collections.Generic;
using Hoist;

namespace System.Linq;

[DefinedIn("System.Linq")]
public interface IGrouping<out TKey, out TElement> : IEnumerable<TElement>
{
    TKey Key { get; }
}

[DefinedIn("System.Linq")]
public interface ILookup<TKey, TElement> : IEnumerable<IGrouping<TKey, TElement>>
{
    int Count { get; }
    IEnumerable<TElement> this[TKey key] { get; }
    bool Contains(TKey key);
}

internal sealed class Grouping<TKey, TElement>(TKey key, int hash) : IGrouping<TKey, TElement>, IList<TElement>
{
    public readonly int Hash = hash;
    public Grouping<TKey, TElement> NextInBucket;
    public Grouping<TKey, TElement> Next;
    private TElement[] items = new TElement[1];
    private int count;

    public TKey Key => key;
    public int Count => count;
    public bool IsReadOnly => true;
    public int IndexOf(TElement item) => Slots.IndexOf(items, item, 0, count);
    public bool Contains(TElement item) => IndexOf(item) >= 0;
    public void CopyTo(TElement[] array, int arrayIndex) => Array.Copy(items, 0, array, arrayIndex, count);
    public IEnumerator<TElement> GetEnumerator() => new Members(items, count);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public TElement this[int index]
    {
        get => (uint)index < (uint)count ? items[index] : throw Errors.OutOfRange(nameof(index));
        set => throw new NotSupportedException();
    }

    public void Add(TElement item) => throw new NotSupportedException();
    public void Insert(int index, TElement item) => throw new NotSupportedException();
    public bool Remove(TElement item) => throw new NotSupportedException();
    public void RemoveAt(int index) => throw new NotSupportedException();
    public void Clear() => throw new NotSupportedException();

    public void Append(TElement item)
    {
        if (count == items.Length) items = Slots.Resized(items, count, checked(2 * count));
        items[count++] = item;
    }

    private sealed class Members(TElement[] items, int count) : IEnumerator<TElement>
    {
        private int index = -1;

        public TElement Current => items[index];
        object IEnumerator.Current => Current;
        public void Reset() => index = -1;
        public void Dispose() { }

        public bool MoveNext()
        {
            if (index + 1 == count) return false;
            index++;
            return true;
        }
    }
}

[DefinedIn("System.Linq")]
public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
{
    internal Grouping<TKey, TElement> First;
    private readonly IEqualityComparer<TKey> comparer;
    private Grouping<TKey, TElement>[] buckets = new Grouping<TKey, TElement>[7];
    private int count;

    private Lookup(IEqualityComparer<TKey> comparer) => this.comparer = Defaults.NullIfDefault(comparer);

    // Groups are listed newest first while they are made, and turned round at the end.
    internal static Lookup<TKey, TElement> Of<TSource>(IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer)
    {
        var lookup = new Lookup<TKey, TElement>(comparer);
        foreach (TSource item in source) lookup.GroupOf(keySelector(item)).Append(elementSelector(item));
        Grouping<TKey, TElement> rest = lookup.First;
        for (lookup.First = null; rest != null;)
        {
            Grouping<TKey, TElement> members = rest;
            rest = members.Next;
            members.Next = lookup.First;
            lookup.First = members;
        }
        return lookup;
    }

    public int Count => count;
    public bool Contains(TKey key) => Find(key, Defaults.Hash(comparer, key)) != null;
    public IEnumerable<TElement> this[TKey key] => Find(key, Defaults.Hash(comparer, key)) ?? Enumerable.Empty<TElement>();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        for (Grouping<TKey, TElement> members = First; members != null; members = members.Next) yield return members;
    }

    private int BucketOf(int hash) => (int)((uint)hash % (uint)buckets.Length);

    private Grouping<TKey, TElement> Find(TKey key, int hash)
    {
        Grouping<TKey, TElement> members = buckets[BucketOf(hash)];
        while (members != null && (members.Hash != hash || !Defaults.Equal(comparer, members.Key, key))) members = members.NextInBucket;
        return members;
    }

    private Grouping<TKey, TElement> GroupOf(TKey key)
    {
        int hash = Defaults.Hash(comparer, key);
        return Find(key, hash) ?? AddGroup(key, hash);
    }

    private Grouping<TKey, TElement> AddGroup(TKey key, int hash)
    {
        if (count++ == buckets.Length)
        {
            buckets = new Grouping<TKey, TElement>[checked(2 * buckets.Length + 1)];
            for (Grouping<TKey, TElement> members = First; members != null; members = members.Next) Chain(members);
        }
        First = new Grouping<TKey, TElement>(key, hash) { Next = First };
        Chain(First);
        return First;
    }

    private void Chain(Grouping<TKey, TElement> members)
    {
        int bucket = BucketOf(members.Hash);
        members.NextInBucket = buckets[bucket];
        buckets[bucket] = members;
    }
}

// GroupBy.
internal sealed class Grouped<TSource, TKey, TElement>(IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
    Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer) : Query<IGrouping<TKey, TElement>>
{
    private Grouping<TKey, TElement> members;

    protected override Query<IGrouping<TKey, TElement>> Fresh() =>
        new Grouped<TSource, TKey, TElement>(source, keySelector, elementSelector, comparer);

    public override bool MoveNext()
    {
        members = state == Starting ? Lookup<TKey, TElement>.Of(source, keySelector, elementSelector, comparer).First : members?.Next;
        state = Running;
        return members != null ? Yield(members) : Finish();
    }

    public override void Dispose()
    {
        base.Dispose();
        members = null;
    }
}

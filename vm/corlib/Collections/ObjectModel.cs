// Wrappers around lists and dictionaries: read-only ones, and one to derive from.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Collections.ObjectModel;

public static class ReadOnlyCollection
{
    public static ReadOnlyCollection<T> CreateCollection<T>(params ReadOnlySpan<T> values) => values.IsEmpty ? ReadOnlyCollection<T>.Empty : new(values.ToArray());
    public static ReadOnlySet<T> CreateSet<T>(params ReadOnlySpan<T> values) => values.IsEmpty ? ReadOnlySet<T>.Empty : new(new HashSet<T>(values.ToArray()));
}

[CollectionBuilder(typeof(ReadOnlyCollection), nameof(ReadOnlyCollection.CreateCollection))]
public class ReadOnlyCollection<T> : IList<T>, IList, IReadOnlyList<T>, IFixedList<T>
{
    public ReadOnlyCollection(IList<T> list) => Items = Check.NotNull(list, nameof(list));
    public static ReadOnlyCollection<T> Empty { get; } = new ReadOnlyCollection<T>(new T[0]);
    protected IList<T> Items { get; }
    public int Count => Items.Count;
    public T this[int index] => Items[index];
    public bool Contains(T value) => Items.Contains(value);
    public int IndexOf(T value) => Items.IndexOf(value);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    Exception IFixedCollection<T>.Refusal => Errors.ReadOnly();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public class Collection<T> : IList<T>, IList, IReadOnlyList<T>, IUntypedList<T>
{
    public Collection() => Items = new List<T>();
    public Collection(IList<T> list) => Items = Check.NotNull(list, nameof(list));
    protected IList<T> Items { get; }
    public int Count => Items.Count;

    public T this[int index]
    {
        get => Items[index];
        set => SetItem(Writable(index, Count), value);
    }

    private int Writable(int index, int limit)
    {
        if (Items.IsReadOnly) throw Errors.ReadOnly();
        if ((uint)index >= (uint)limit)
            throw limit > Count ? Errors.IndexOrEnd(nameof(index)) : Errors.Index(nameof(index));
        return index;
    }

    public void Add(T item) => Insert(Count, item);
    public void Insert(int index, T item) => InsertItem(Writable(index, Count + 1), item);
    public void RemoveAt(int index) => RemoveItem(Writable(index, Count));
    public bool Contains(T item) => Items.Contains(item);
    public int IndexOf(T item) => Items.IndexOf(item);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    public void Clear()
    {
        if (Items.IsReadOnly) throw Errors.ReadOnly();
        ClearItems();
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    protected virtual void ClearItems() => Items.Clear();
    protected virtual void InsertItem(int index, T item) => Items.Insert(index, item);
    protected virtual void RemoveItem(int index) => Items.RemoveAt(index);
    protected virtual void SetItem(int index, T item) => Items[index] = item;

    bool ICollection<T>.IsReadOnly => Items.IsReadOnly;
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public class ReadOnlyDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>,
    IFixedDictionary<TKey, TValue>
{
    public ReadOnlyDictionary(IDictionary<TKey, TValue> dictionary) => Dictionary = Check.NotNull(dictionary, nameof(dictionary));
    public static ReadOnlyDictionary<TKey, TValue> Empty => field ??= new(new Dictionary<TKey, TValue>());
    protected IDictionary<TKey, TValue> Dictionary { get; }
    public int Count => Dictionary.Count;
    public TValue this[TKey key] => Dictionary[key];
    public KeyCollection Keys => new KeyCollection(Dictionary.Keys);
    public ValueCollection Values => new ValueCollection(Dictionary.Values);
    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    Exception IFixedDictionary<TKey, TValue>.Refusal => Errors.ReadOnly();

    public sealed class KeyCollection : ICollection<TKey>, IReadOnlyCollection<TKey>, IFixedCollection<TKey>
    {
        private readonly ICollection<TKey> items;

        internal KeyCollection(ICollection<TKey> items) => this.items = items;
        public int Count => items.Count;
        public void CopyTo(TKey[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
        public IEnumerator<TKey> GetEnumerator() => items.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        public bool Contains(TKey item) => items.Contains(item);
        Exception IFixedCollection<TKey>.Refusal => Errors.ReadOnly();
    }

    public sealed class ValueCollection : ICollection<TValue>, IReadOnlyCollection<TValue>, IFixedCollection<TValue>
    {
        private readonly ICollection<TValue> items;

        internal ValueCollection(ICollection<TValue> items) => this.items = items;
        public int Count => items.Count;
        public void CopyTo(TValue[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
        public IEnumerator<TValue> GetEnumerator() => items.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<TValue>.Contains(TValue item) => items.Contains(item);
        Exception IFixedCollection<TValue>.Refusal => Errors.ReadOnly();
    }
}

[CollectionBuilder(typeof(ReadOnlyCollection), nameof(ReadOnlyCollection.CreateSet))]
public class ReadOnlySet<T>(ISet<T> set) : ISet<T>, IReadOnlySet<T>, ICollection, IFixedSet<T>
{
    public static ReadOnlySet<T> Empty => field ??= new(new HashSet<T>());
    protected ISet<T> Set { get; } = Check.NotNull(set, nameof(set));
    public int Count => Set.Count;
    public bool Contains(T item) => Set.Contains(item);
    public bool IsSubsetOf(IEnumerable<T> other) => Set.IsSubsetOf(other);
    public bool IsProperSubsetOf(IEnumerable<T> other) => Set.IsProperSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => Set.IsSupersetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Set.IsProperSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => Set.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => Set.SetEquals(other);
    public IEnumerator<T> GetEnumerator() => Set.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

[DefinedIn("System.ObjectModel")]
public abstract class KeyedCollection<TKey, TItem> : Collection<TItem>
{
    private readonly Dictionary<TKey, TItem> map;

    protected KeyedCollection() : this(null) { }
    protected KeyedCollection(IEqualityComparer<TKey> comparer) => map = new Dictionary<TKey, TItem>(comparer);

    public IEqualityComparer<TKey> Comparer => map.Comparer;
    public TItem this[TKey key] => map[key];

    protected abstract TKey GetKeyForItem(TItem item);

    public bool Contains(TKey key) => map.ContainsKey(key);
    public bool TryGetValue(TKey key, out TItem item) => map.TryGetValue(key, out item);
    public bool Remove(TKey key) => map.TryGetValue(key, out TItem item) && Remove(item);

    // An item with a null key is in the list alone.
    private void AddKey(TKey key, TItem item)
    {
        if (key != null) map.Add(key, item);
    }

    private void RemoveKey(TKey key)
    {
        if (key != null) map.Remove(key);
    }

    protected override void ClearItems()
    {
        base.ClearItems();
        map.Clear();
    }

    protected override void InsertItem(int index, TItem item)
    {
        AddKey(GetKeyForItem(item), item);
        base.InsertItem(index, item);
    }

    protected override void RemoveItem(int index)
    {
        RemoveKey(GetKeyForItem(Items[index]));
        base.RemoveItem(index);
    }

    protected override void SetItem(int index, TItem item)
    {
        TKey key = GetKeyForItem(item), oldKey = GetKeyForItem(Items[index]);
        if (Comparer.Equals(key, oldKey))
        {
            if (key != null) map[key] = item;
        }
        else
        {
            AddKey(key, item);
            RemoveKey(oldKey);
        }
        base.SetItem(index, item);
    }
}

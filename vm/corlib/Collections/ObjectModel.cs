// Wrappers around lists and dictionaries: read-only ones, and one to derive from.
using System.Collections.Generic;
using Hoist;

namespace System.Collections.ObjectModel;

public class ReadOnlyCollection<T> : IList<T>, IList, IReadOnlyList<T>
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

    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T value) => throw Errors.ReadOnly();
    void ICollection<T>.Clear() => throw Errors.ReadOnly();
    bool ICollection<T>.Remove(T value) => throw Errors.ReadOnly();
    void IList<T>.Insert(int index, T value) => throw Errors.ReadOnly();
    void IList<T>.RemoveAt(int index) => throw Errors.ReadOnly();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Slots.CopyBoxed(this, array, index);
    bool IList.IsReadOnly => true;
    bool IList.IsFixedSize => true;
    bool IList.Contains(object value) => Check.Fits<T>(value) && Contains((T)value);
    int IList.IndexOf(object value) => Check.Fits<T>(value) ? IndexOf((T)value) : -1;
    int IList.Add(object value) => throw Errors.ReadOnly();
    void IList.Clear() => throw Errors.ReadOnly();
    void IList.Insert(int index, object value) => throw Errors.ReadOnly();
    void IList.Remove(object value) => throw Errors.ReadOnly();
    void IList.RemoveAt(int index) => throw Errors.ReadOnly();

    T IList<T>.this[int index]
    {
        get => Items[index];
        set => throw Errors.ReadOnly();
    }

    object IList.this[int index]
    {
        get => Items[index];
        set => throw Errors.ReadOnly();
    }
}

public class Collection<T> : IList<T>, IList, IReadOnlyList<T>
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
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Slots.CopyBoxed(this, array, index);
    bool IList.IsReadOnly => Items.IsReadOnly;
    bool IList.IsFixedSize => Items.IsReadOnly;
    bool IList.Contains(object value) => Check.Fits<T>(value) && Contains((T)value);
    int IList.IndexOf(object value) => Check.Fits<T>(value) ? IndexOf((T)value) : -1;
    void IList.Insert(int index, object value) => Insert(index, Check.Cast<T>(value, nameof(value)));

    object IList.this[int index]
    {
        get => this[index];
        set => this[index] = Check.Cast<T>(value, nameof(value));
    }

    int IList.Add(object value)
    {
        Add(Check.Cast<T>(value, nameof(value)));
        return Count - 1;
    }

    void IList.Remove(object value)
    {
        if (Check.Fits<T>(value)) Remove((T)value);
    }
}

public class ReadOnlyDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    public ReadOnlyDictionary(IDictionary<TKey, TValue> dictionary) => Dictionary = Check.NotNull(dictionary, nameof(dictionary));
    protected IDictionary<TKey, TValue> Dictionary { get; }
    public int Count => Dictionary.Count;
    public TValue this[TKey key] => Dictionary[key];
    public KeyCollection Keys => new KeyCollection(Dictionary.Keys);
    public ValueCollection Values => new ValueCollection(Dictionary.Values);
    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Errors.ReadOnly();
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Errors.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => throw Errors.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) => throw Errors.ReadOnly();
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw Errors.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Dictionary.Contains(pair);
    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        Slots.CopyTo(this, Count, array, index);

    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => Dictionary[key];
        set => throw Errors.ReadOnly();
    }

    public sealed class KeyCollection : ICollection<TKey>, IReadOnlyCollection<TKey>
    {
        private readonly ICollection<TKey> items;

        internal KeyCollection(ICollection<TKey> items) => this.items = items;
        public int Count => items.Count;
        public void CopyTo(TKey[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
        public IEnumerator<TKey> GetEnumerator() => items.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<TKey>.IsReadOnly => true;
        bool ICollection<TKey>.Contains(TKey item) => items.Contains(item);
        void ICollection<TKey>.Add(TKey item) => throw Errors.ReadOnly();
        bool ICollection<TKey>.Remove(TKey item) => throw Errors.ReadOnly();
        void ICollection<TKey>.Clear() => throw Errors.ReadOnly();
    }

    public sealed class ValueCollection : ICollection<TValue>, IReadOnlyCollection<TValue>
    {
        private readonly ICollection<TValue> items;

        internal ValueCollection(ICollection<TValue> items) => this.items = items;
        public int Count => items.Count;
        public void CopyTo(TValue[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
        public IEnumerator<TValue> GetEnumerator() => items.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<TValue>.IsReadOnly => true;
        bool ICollection<TValue>.Contains(TValue item) => items.Contains(item);
        void ICollection<TValue>.Add(TValue item) => throw Errors.ReadOnly();
        bool ICollection<TValue>.Remove(TValue item) => throw Errors.ReadOnly();
        void ICollection<TValue>.Clear() => throw Errors.ReadOnly();
    }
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

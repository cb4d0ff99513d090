// A map whose entries also have positions: a list of pairs, and the position of each key.
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public class OrderedDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>,
    IList<KeyValuePair<TKey, TValue>>, IReadOnlyList<KeyValuePair<TKey, TValue>>, IUntypedDictionary<TKey, TValue>
{
    private readonly List<KeyValuePair<TKey, TValue>> pairs;
    private readonly Dictionary<TKey, int> positions;

    public OrderedDictionary() : this(0, null) { }
    public OrderedDictionary(int capacity) : this(capacity, null) { }
    public OrderedDictionary(IEqualityComparer<TKey> comparer) : this(0, comparer) { }
    public OrderedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }
    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public OrderedDictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)Check.NotNull(dictionary, nameof(dictionary)), comparer) { }

    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(0, comparer)
    {
        foreach (var (key, value) in Check.NotNull(collection, nameof(collection))) Add(key, value);
    }

    public OrderedDictionary(int capacity, IEqualityComparer<TKey> comparer)
    {
        pairs = new(Check.Size(capacity, nameof(capacity)));
        positions = new(capacity, comparer);
    }

    public int Count => pairs.Count;
    public IEqualityComparer<TKey> Comparer => positions.Comparer;
    public KeyCollection Keys => new(this);
    public ValueCollection Values => new(this);

    public TValue this[TKey key]
    {
        get => pairs[positions[key]].Value;
        set
        {
            if (!TryAdd(key, value, out int index)) SetAt(index, value);
        }
    }

    public bool ContainsKey(TKey key) => positions.ContainsKey(key);
    public bool ContainsValue(TValue value) => pairs.Exists(pair => Defaults.Equal(pair.Value, value));
    public int IndexOf(TKey key) => positions.TryGetValue(key, out int index) ? index : -1;
    public KeyValuePair<TKey, TValue> GetAt(int index) => pairs[index];
    public bool TryGetValue(TKey key, out TValue value) => TryGetValue(key, out value, out _);

    public bool TryGetValue(TKey key, out TValue value, out int index)
    {
        index = IndexOf(key);
        value = index < 0 ? default : pairs[index].Value;
        return index >= 0;
    }

    public void Add(TKey key, TValue value) => Insert(Count, key, value);
    public bool TryAdd(TKey key, TValue value) => TryAdd(key, value, out _);

    public bool TryAdd(TKey key, TValue value, out int index)
    {
        if ((index = IndexOf(key)) >= 0) return false;
        Insert(index = Count, key, value);
        return true;
    }

    public void Insert(int index, TKey key, TValue value)
    {
        if ((uint)index > (uint)Count) throw Errors.IndexOrEnd(nameof(index));
        Claim(key, index);
        pairs.Insert(index, new(key, value));
        Renumber(index + 1);
    }

    // A new value does not disturb an enumeration.
    public void SetAt(int index, TValue value) => pairs.items[index] = new(pairs[index].Key, value);

    public void SetAt(int index, TKey key, TValue value)
    {
        TKey old = pairs[index].Key;
        if (IndexOf(key) == index)
        {
            SetAt(index, value);
            return;
        }
        Claim(key, index);
        positions.Remove(old);
        pairs[index] = new(key, value);
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        if (TryGetValue(key, out value, out int index)) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        positions.Remove(pairs[index].Key);
        pairs.RemoveAt(index);
        Renumber(index);
    }

    public void Clear()
    {
        pairs.Clear();
        positions.Clear();
    }

    private void Claim(TKey key, int index)
    {
        if (!positions.TryAdd(key, index)) throw new ArgumentException(Errors.DuplicateKey(key).Message, nameof(key));
    }

    private void Renumber(int start)
    {
        for (int i = start; i < Count; i++) positions[pairs[i].Key] = i;
    }

    public Enumerator GetEnumerator() => new(this);

    KeyValuePair<TKey, TValue> IReadOnlyList<KeyValuePair<TKey, TValue>>.this[int index] => GetAt(index);
    KeyValuePair<TKey, TValue> IList<KeyValuePair<TKey, TValue>>.this[int index]
    {
        get => GetAt(index);
        set => SetAt(index, value.Key, value.Value);
    }

    int IList<KeyValuePair<TKey, TValue>>.IndexOf(KeyValuePair<TKey, TValue> pair) => TryGetValue(pair.Key, out TValue value, out int index) && Defaults.Equal(value, pair.Value) ? index : -1;
    void IList<KeyValuePair<TKey, TValue>>.Insert(int index, KeyValuePair<TKey, TValue> pair) => Insert(index, pair.Key, pair.Value);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly OrderedDictionary<TKey, TValue> owner;
        private List<KeyValuePair<TKey, TValue>>.Enumerator pairs;

        internal Enumerator(OrderedDictionary<TKey, TValue> owner) => pairs = (this.owner = owner).pairs.GetEnumerator();
        public KeyValuePair<TKey, TValue> Current => pairs.Current;
        public bool MoveNext() => pairs.MoveNext();
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => Restart();
        void IDisposable.Dispose() { }
        internal void Restart() => this = new(owner);
    }

    public sealed class KeyCollection : ICollection<TKey>, IReadOnlyList<TKey>, IFixedCollection<TKey>
    {
        private readonly OrderedDictionary<TKey, TValue> owner;

        internal KeyCollection(OrderedDictionary<TKey, TValue> owner) => this.owner = owner;
        public int Count => owner.Count;
        public void CopyTo(TKey[] array, int arrayIndex) => Slots.CopyTo(this, Count, array, arrayIndex);
        public Enumerator GetEnumerator() => new(owner);
        public bool Contains(TKey key) => owner.ContainsKey(key);
        TKey IReadOnlyList<TKey>.this[int index] => owner.GetAt(index).Key;
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            private OrderedDictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(OrderedDictionary<TKey, TValue> owner) => pairs = new(owner);
            public TKey Current => pairs.Current.Key;
            public bool MoveNext() => pairs.MoveNext();
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => pairs.Restart();
            void IDisposable.Dispose() { }
        }
    }

    public sealed class ValueCollection : ICollection<TValue>, IReadOnlyList<TValue>, IFixedCollection<TValue>
    {
        private readonly OrderedDictionary<TKey, TValue> owner;

        internal ValueCollection(OrderedDictionary<TKey, TValue> owner) => this.owner = owner;
        public int Count => owner.Count;
        public void CopyTo(TValue[] array, int arrayIndex) => Slots.CopyTo(this, Count, array, arrayIndex);
        public Enumerator GetEnumerator() => new(owner);
        bool ICollection<TValue>.Contains(TValue item) => owner.ContainsValue(item);
        TValue IReadOnlyList<TValue>.this[int index] => owner.GetAt(index).Value;
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            private OrderedDictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(OrderedDictionary<TKey, TValue> owner) => pairs = new(owner);
            public TValue Current => pairs.Current.Value;
            public bool MoveNext() => pairs.MoveNext();
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => pairs.Restart();
            void IDisposable.Dispose() { }
        }
    }
}

// The hash map.
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public partial class Dictionary<TKey, TValue> : IDictionary<TKey, TValue>, IDictionary, IUntypedDictionary<TKey, TValue>,
    IReadOnlyDictionary<TKey, TValue>
{
    internal HashIndex<TKey, TValue> table;
    internal (long, long) padding; // to .NET's size, which programs measure

    public Dictionary() { }
    public Dictionary(int capacity) => table.Reserve(capacity);
    public Dictionary(IEqualityComparer<TKey> comparer) => table.Comparer = Defaults.NullIfDefault(comparer);
    public Dictionary(int capacity, IEqualityComparer<TKey> comparer) : this(comparer) => table.Reserve(capacity);
    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }
    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)Check.NotNull(dictionary, nameof(dictionary)), comparer) { }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(comparer)
    {
        if (collection is ICollection<KeyValuePair<TKey, TValue>> sized) table.Reserve(sized.Count);
        foreach (KeyValuePair<TKey, TValue> pair in Check.NotNull(collection, nameof(collection))) Add(pair.Key, pair.Value);
    }

    public int Count => table.Count;
    public int Capacity => table.Capacity;
    public IEqualityComparer<TKey> Comparer => table.Comparer ?? EqualityComparer<TKey>.Default;

    // The views are not cached, since a cached one would form a cycle with its dictionary.
    public KeyCollection Keys => new KeyCollection(this);
    public ValueCollection Values => new ValueCollection(this);

    internal int Find(TKey key) => table.Find(Check.NotNull(key, nameof(key)));
    internal int FindOrAdd(TKey key) => table.FindOrAdd(Check.NotNull(key, nameof(key)));

    public TValue this[TKey key]
    {
        get
        {
            int index = Find(key);
            if (index < 0) throw Errors.KeyNotFound(key);
            return table.Entries[index].Value;
        }
        set
        {
            int index = FindOrAdd(key);
            table.Entries[index < 0 ? ~index : index].Value = value;
        }
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Find(key);
        value = index < 0 ? default : table.Entries[index].Value;
        return index >= 0;
    }

    public bool TryAdd(TKey key, TValue value)
    {
        int index = FindOrAdd(key);
        if (index < 0) table.Entries[~index].Value = value;
        return index < 0;
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw Errors.DuplicateKey(key);
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        int index = Find(key);
        value = index < 0 ? default : table.Entries[index].Value;
        if (index >= 0) table.RemoveAt(index);
        return index >= 0;
    }

    public bool ContainsKey(TKey key) => Find(key) >= 0;
    public bool ContainsValue(TValue value) => Slots.Contains(Values, value);
    public void Clear() => table.Clear();
    public int EnsureCapacity(int capacity) => table.Reserve(capacity);
    public void TrimExcess() => table.Trim(Count);
    public void TrimExcess(int capacity) => table.Trim(capacity);
    public Enumerator GetEnumerator() => new Enumerator(this);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        private readonly Dictionary<TKey, TValue> dictionary;
        private readonly int version;
        private int next; // -1 once finished
        private KeyValuePair<TKey, TValue> current;

        internal Enumerator(Dictionary<TKey, TValue> dictionary)
        {
            this.dictionary = dictionary;
            version = dictionary.table.Version;
            next = 0;
            current = default;
        }

        public KeyValuePair<TKey, TValue> Current => current;
        private KeyValuePair<TKey, TValue> Checked => next > 0 ? current : throw Errors.NotEnumerating();
        object IEnumerator.Current => Checked;
        object IDictionaryEnumerator.Key => Checked.Key;
        object IDictionaryEnumerator.Value => Checked.Value;
        DictionaryEntry IDictionaryEnumerator.Entry => new DictionaryEntry(Checked.Key, Checked.Value);
        void IEnumerator.Reset() => Restart();
        public void Dispose() { }

        public bool MoveNext()
        {
            Check.Version(version, dictionary.table.Version);
            int index = dictionary.table.Next(next);
            if (index < 0)
            {
                next = -1;
                current = default;
                return false;
            }
            next = index + 1;
            current = new KeyValuePair<TKey, TValue>(dictionary.table.Entries[index].Key, dictionary.table.Entries[index].Value);
            return true;
        }

        internal void Restart()
        {
            Check.Version(version, dictionary.table.Version);
            this = new Enumerator(dictionary);
        }
    }

    public sealed class KeyCollection : ICollection<TKey>, ICollection, IReadOnlyCollection<TKey>, IFixedCollection<TKey>
    {
        private readonly Dictionary<TKey, TValue> dictionary;

        public KeyCollection(Dictionary<TKey, TValue> dictionary) =>
            this.dictionary = Check.NotNull(dictionary, nameof(dictionary));
        public int Count => dictionary.Count;
        public void CopyTo(TKey[] array, int index) => Slots.CopyTo(this, Count, array, index);
        public Enumerator GetEnumerator() => new Enumerator(dictionary);
        public bool Contains(TKey item) => dictionary.ContainsKey(item);
        Exception IFixedCollection<TKey>.Refusal => Errors.ViewOfDictionary("key");
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            private Dictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(Dictionary<TKey, TValue> dictionary) => pairs = dictionary.GetEnumerator();
            public TKey Current => pairs.Current.Key;
            public bool MoveNext() => pairs.MoveNext();
            public void Dispose() { }
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => pairs.Restart();
        }
    }

    public sealed class ValueCollection : ICollection<TValue>, ICollection, IReadOnlyCollection<TValue>, IFixedCollection<TValue>
    {
        private readonly Dictionary<TKey, TValue> dictionary;

        public ValueCollection(Dictionary<TKey, TValue> dictionary) =>
            this.dictionary = Check.NotNull(dictionary, nameof(dictionary));
        public int Count => dictionary.Count;
        public void CopyTo(TValue[] array, int index) => Slots.CopyTo(this, Count, array, index);
        public Enumerator GetEnumerator() => new Enumerator(dictionary);
        bool ICollection<TValue>.Contains(TValue item) => dictionary.ContainsValue(item);
        Exception IFixedCollection<TValue>.Refusal => Errors.ViewOfDictionary("value");
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            private Dictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(Dictionary<TKey, TValue> dictionary) => pairs = dictionary.GetEnumerator();
            public TValue Current => pairs.Current.Value;
            public bool MoveNext() => pairs.MoveNext();
            public void Dispose() { }
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => pairs.Restart();
        }
    }
}

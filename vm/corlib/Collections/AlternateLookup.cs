// Finding keys by another form of them, such as strings by spans.
using Hoist;

namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue>
{
    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : notnull, allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternateKey> lookup) ? lookup : throw Errors.IncompatibleComparer();

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup) where TAlternateKey : notnull, allows ref struct
    {
        var comparer = table.ComparerFor<TAlternateKey>();
        lookup = comparer == null ? default : new(this, comparer);
        return comparer != null;
    }

    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : notnull, allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternateKey, TKey> comparer;

        internal AlternateLookup(Dictionary<TKey, TValue> dictionary, IAlternateEqualityComparer<TAlternateKey, TKey> comparer) =>
            (Dictionary, this.comparer) = (dictionary, comparer);

        public Dictionary<TKey, TValue> Dictionary { get; }
        private int Find(TAlternateKey key) => Dictionary.table.Find(key, comparer);
        public bool ContainsKey(TAlternateKey key) => Find(key) >= 0;
        public bool TryGetValue(TAlternateKey key, out TValue value) => TryGetValue(key, out _, out value);
        public bool TryAdd(TAlternateKey key, TValue value) => !ContainsKey(key) && Dictionary.TryAdd(comparer.Create(key), value);
        public bool Remove(TAlternateKey key) => Remove(key, out _, out _);
        public bool Remove(TAlternateKey key, out TKey actualKey, out TValue value) =>
            TryGetValue(key, out actualKey, out value) && Dictionary.Remove(actualKey);

        public TValue this[TAlternateKey key]
        {
            get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(comparer.Create(key));
            set
            {
                int index = Find(key);
                if (index >= 0) Dictionary.table.Entries[index].Value = value;
                else Dictionary[comparer.Create(key)] = value;
            }
        }

        public bool TryGetValue(TAlternateKey key, out TKey actualKey, out TValue value)
        {
            int index = Find(key);
            actualKey = index < 0 ? default : Dictionary.table.Entries[index].Key;
            value = index < 0 ? default : Dictionary.table.Entries[index].Value;
            return index >= 0;
        }
    }
}

public partial class HashSet<T>
{
    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternate> lookup) ? lookup : throw Errors.IncompatibleComparer();

    public bool TryGetAlternateLookup<TAlternate>(out AlternateLookup<TAlternate> lookup) where TAlternate : allows ref struct
    {
        var comparer = table.ComparerFor<TAlternate>();
        lookup = comparer == null ? default : new(this, comparer);
        return comparer != null;
    }

    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternate, T> comparer;

        internal AlternateLookup(HashSet<T> set, IAlternateEqualityComparer<TAlternate, T> comparer) => (Set, this.comparer) = (set, comparer);

        public HashSet<T> Set { get; }
        public bool Contains(TAlternate item) => TryGetValue(item, out _);
        public bool Add(TAlternate item) => !Contains(item) && Set.Add(comparer.Create(item));
        public bool Remove(TAlternate item) => TryGetValue(item, out T actual) && Set.Remove(actual);

        public bool TryGetValue(TAlternate equalValue, out T actualValue)
        {
            int index = Set.table.Find(equalValue, comparer);
            actualValue = index < 0 ? default : Set.table.Entries[index].Key;
            return index >= 0;
        }
    }
}

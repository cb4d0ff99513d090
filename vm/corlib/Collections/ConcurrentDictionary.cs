// A map that threads may share. The keys' own methods may switch fibers, so the table is locked around them; factories run unlocked.
// It enumerates a snapshot, in hash order as .NET does.
using System.Collections.Generic;
using Hoist;

namespace System.Collections.Concurrent;

[DefinedIn("System.Collections.Concurrent")]
public class ConcurrentDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IDictionary, IUntypedDictionary<TKey, TValue>,
    IReadOnlyDictionary<TKey, TValue>
{
    private readonly Dictionary<TKey, TValue> map;
    private readonly Threading.Lock gate = new Threading.Lock();

    public ConcurrentDictionary() => map = new Dictionary<TKey, TValue>();
    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) => map = new Dictionary<TKey, TValue>(comparer);
    public ConcurrentDictionary(int concurrencyLevel, int capacity) => map = new Dictionary<TKey, TValue>(capacity);
    public ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey> comparer) =>
        map = new Dictionary<TKey, TValue>(capacity, comparer);
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) =>
        map = new Dictionary<TKey, TValue>(collection);
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) =>
        map = new Dictionary<TKey, TValue>(collection, comparer);
    public ConcurrentDictionary(int concurrencyLevel, IEnumerable<KeyValuePair<TKey, TValue>> collection,
        IEqualityComparer<TKey> comparer) : this(collection, comparer) { }

    public int Count => map.Count;
    public bool IsEmpty => map.Count == 0;
    public IEqualityComparer<TKey> Comparer => map.Comparer;
    public ICollection<TKey> Keys => Array.AsReadOnly(Array.ConvertAll(ToArray(), pair => pair.Key));
    public ICollection<TValue> Values => Array.AsReadOnly(Array.ConvertAll(ToArray(), pair => pair.Value));

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
        set
        {
            using (gate.EnterScope()) map[key] = value;
        }
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        using (gate.EnterScope()) return map.TryGetValue(key, out value);
    }

    public bool TryAdd(TKey key, TValue value)
    {
        using (gate.EnterScope()) return map.TryAdd(key, value);
    }

    public bool TryRemove(TKey key, out TValue value)
    {
        using (gate.EnterScope()) return map.Remove(key, out value);
    }

    public bool TryRemove(KeyValuePair<TKey, TValue> item)
    {
        using (gate.EnterScope()) return ((ICollection<KeyValuePair<TKey, TValue>>)map).Remove(item);
    }

    public void Clear()
    {
        using (gate.EnterScope()) map.Clear();
    }

    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue)
    {
        using (gate.EnterScope())
        {
            int index = map.Find(key);
            if (index < 0 || !Defaults.Equal(map.table.Entries[index].Value, comparisonValue)) return false;
            map.table.Entries[index].Value = newValue;
            return true;
        }
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        using (gate.EnterScope()) return map.TryAdd(key, value) ? value : map[key];
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        Check.NotNull(valueFactory, nameof(valueFactory));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
    {
        Check.NotNull(valueFactory, nameof(valueFactory));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory)
    {
        Check.NotNull(updateValueFactory, nameof(updateValueFactory));
        return AddOrUpdate(key, (_, given) =>
            given.addValue, (k, old, given) => given.updateValueFactory(k, old), (addValue, updateValueFactory));
    }

    public TValue AddOrUpdate(TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        Check.NotNull(addValueFactory, nameof(addValueFactory));
        Check.NotNull(updateValueFactory, nameof(updateValueFactory));
        return AddOrUpdate(key, (k, given) =>
            given.addValueFactory(k), (k, old, given) => given.updateValueFactory(k, old), (addValueFactory, updateValueFactory));
    }

    public TValue AddOrUpdate<TArg>(TKey key, Func<TKey, TArg, TValue> addValueFactory,
        Func<TKey, TValue, TArg, TValue> updateValueFactory, TArg factoryArgument)
    {
        Check.NotNull(addValueFactory, nameof(addValueFactory));
        Check.NotNull(updateValueFactory, nameof(updateValueFactory));
        while (true)
        {
            bool present = TryGetValue(key, out TValue old);
            TValue value = present ? updateValueFactory(key, old, factoryArgument) : addValueFactory(key, factoryArgument);
            if (present ? TryUpdate(key, value, old) : TryAdd(key, value)) return value;
        }
    }

    // Bucket by bucket, and the latest first within each. Links count from one.
    public KeyValuePair<TKey, TValue>[] ToArray()
    {
        HashIndex<TKey, TValue>.Entry[] entries = map.table.Entries;
        int[] latest = new int[Math.Max(37, map.Capacity)], earlier = new int[map.table.Used];
        for (int index = map.table.Next(0); index >= 0; index = map.table.Next(index + 1))
            earlier[index] = Threading.Interlocked.Exchange(ref latest[(uint)entries[index].Hash % (uint)latest.Length], index + 1);
        var pairs = new KeyValuePair<TKey, TValue>[Count];
        int count = 0;
        foreach (int first in latest)
            for (int link = first; link > 0; link = earlier[link - 1])
                pairs[count++] = new(entries[link - 1].Key, entries[link - 1].Value);
        return pairs;
    }

    public bool ContainsKey(TKey key) => TryGetValue(key, out _);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() =>
        ((IEnumerable<KeyValuePair<TKey, TValue>>)ToArray()).GetEnumerator();

    private void AddNew(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw new ArgumentException("The key already existed in the dictionary.");
    }

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => AddNew(key, value);
    bool IDictionary<TKey, TValue>.Remove(TKey key) => TryRemove(key, out _);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

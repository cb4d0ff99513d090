// An ordered map in two parallel lists.
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public class SortedList<TKey, TValue> : IDictionary<TKey, TValue>, IDictionary, IUntypedDictionary<TKey, TValue>,
    IReadOnlyDictionary<TKey, TValue>
{
    private const string ViewIsFixed =
        "This operation is not supported on SortedList nested types because they require modifying the original SortedList.";

    private readonly List<TKey> keys;
    private readonly List<TValue> values;
    private readonly IComparer<TKey> comparer;

    public SortedList() : this(0, null) { }
    public SortedList(int capacity) : this(capacity, null) { }
    public SortedList(IComparer<TKey> comparer) : this(0, comparer) { }
    public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedList(int capacity, IComparer<TKey> comparer)
    {
        keys = new List<TKey>(Check.Size(capacity, nameof(capacity)));
        values = new List<TValue>(capacity);
        this.comparer = Defaults.NullIfDefault(comparer);
    }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer)
        : this(Check.NotNull(dictionary, nameof(dictionary)).Count, comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in new SortedDictionary<TKey, TValue>(dictionary, comparer)) Insert(Count, pair.Key, pair.Value);
    }

    public int Count => keys.Count;
    public IComparer<TKey> Comparer => comparer ?? Comparer<TKey>.Default;
    public IList<TKey> Keys => new FixedView<TKey>(keys, ViewIsFixed);
    public IList<TValue> Values => new FixedView<TValue>(values, ViewIsFixed);

    public int Capacity
    {
        get => keys.Capacity;
        set => keys.Capacity = values.Capacity = value;
    }

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
        set
        {
            int index = Search(key);
            if (index < 0) Insert(~index, key, value);
            else values[index] = value;
        }
    }

    private int Search(TKey key) => keys.BinarySearch(Check.NotNull(key, nameof(key)), comparer);

    private void Insert(int index, TKey key, TValue value)
    {
        keys.Insert(index, key);
        values.Insert(index, value);
    }

    public void Add(TKey key, TValue value)
    {
        int index = Search(key);
        if (index >= 0) throw new ArgumentException(Errors.DuplicateKey(key).Message, nameof(key));
        Insert(~index, key, value);
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Search(key);
        value = index < 0 ? default : values[index];
        return index >= 0;
    }

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        keys.RemoveAt(index);
        values.RemoveAt(index);
    }

    public void Clear()
    {
        keys.Clear();
        values.Clear();
    }

    public void TrimExcess()
    {
        keys.TrimExcess();
        values.TrimExcess();
    }

    public bool ContainsKey(TKey key) => Search(key) >= 0;
    public bool ContainsValue(TValue value) => values.Contains(value);
    public int IndexOfKey(TKey key) => Math.Max(Search(key), -1);
    public int IndexOfValue(TValue value) => values.IndexOf(value);
    public TKey GetKeyAtIndex(int index) => keys[index];
    public TValue GetValueAtIndex(int index) => values[index];
    public void SetValueAtIndex(int index, TValue value) => values[index] = value;

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator()
    {
        for (int index = 0, version = values.version; index < Count; index++)
        {
            yield return new KeyValuePair<TKey, TValue>(keys[index], values[index]);
            if (version != values.version) throw Errors.ModifiedSinceCreation();
        }
    }

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

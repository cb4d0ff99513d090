// The hash map that predates generics. Old programs print its enumeration order, which comes from open addressing with double
// hashing, prime sizes, a load of 0.72 and a walk from the last slot to the first.
using System.Collections.Generic;
using Hoist;

namespace System.Collections;

public class Hashtable : IDictionary, ICloneable
{
    private struct Slot
    {
        public object Key;
        public object Value;
        public int Hash;
        public bool WasUsed; // searches go on past a slot that has been vacated
    }

    private const float Load = 0.72f;
    private readonly IEqualityComparer comparer;
    private Slot[] slots;
    private int count;
    private int used;
    private int version;

    public Hashtable() : this(0, null) { }
    public Hashtable(int capacity) : this(capacity, null) { }
    public Hashtable(IEqualityComparer equalityComparer) : this(0, equalityComparer) { }
    public Hashtable(IDictionary d) : this(d, null) { }

    public Hashtable(int capacity, IEqualityComparer equalityComparer)
    {
        slots = new Slot[Primes.AtLeast((int)(Check.Size(capacity, nameof(capacity)) / Load))];
        comparer = equalityComparer;
    }

    public Hashtable(IDictionary d, IEqualityComparer equalityComparer)
        : this(Check.NotNull(d, nameof(d)).Count, equalityComparer)
    {
        foreach (DictionaryEntry entry in d) Add(entry.Key, entry.Value);
    }

    public virtual int Count => count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual ICollection Keys => new View(this, true);
    public virtual ICollection Values => new View(this, false);

    public virtual object this[object key]
    {
        get
        {
            int index = Find(key);
            return index < 0 ? null : slots[index].Value;
        }
        set
        {
            Check.NotNull(key, nameof(key));
            if (count >= (int)(Load * slots.Length)) Rebuild(Primes.AtLeast(2 * slots.Length));
            else if (used - count > slots.Length / 4 && count > 100) Rebuild(slots.Length);
            int index = Find(key);
            if (index < 0) Place(key, value, HashOf(key));
            else slots[index].Value = value;
            version++;
        }
    }

    protected virtual int GetHash(object key) => comparer == null ? key.GetHashCode() : comparer.GetHashCode(key);
    protected virtual bool KeyEquals(object item, object key) =>
        item == key || (comparer == null ? item.Equals(key) : comparer.Equals(item, key));
    private int HashOf(object key) => GetHash(Check.NotNull(key, nameof(key))) & int.MaxValue;
    private int After(int index, int hash) => (int)((index + 1 + (uint)hash * 101 % (uint)(slots.Length - 1)) % slots.Length);

    private int Find(object key)
    {
        int hash = HashOf(key), index = hash % slots.Length;
        for (int probes = 0; probes < slots.Length && slots[index].WasUsed; probes++, index = After(index, hash))
            if (slots[index].Key != null && slots[index].Hash == hash && KeyEquals(slots[index].Key, key)) return index;
        return -1;
    }

    private void Place(object key, object value, int hash)
    {
        int index = hash % slots.Length;
        while (slots[index].Key != null) index = After(index, hash);
        if (!slots[index].WasUsed) used++;
        slots[index] = new Slot { Key = key, Value = value, Hash = hash, WasUsed = true };
        count++;
    }

    private void Rebuild(int size)
    {
        Slot[] old = slots;
        slots = new Slot[size];
        count = used = 0;
        foreach (Slot slot in old)
            if (slot.Key != null) Place(slot.Key, slot.Value, slot.Hash);
    }

    public virtual void Add(object key, object value)
    {
        int index = Find(key);
        if (index >= 0) throw new ArgumentException("Item has already been added. Key in dictionary: '" + slots[index].Key + "'  Key being added: '" + key + "'");
        this[key] = value;
    }

    public virtual void Remove(object key)
    {
        int index = Find(key);
        if (index < 0) return;
        slots[index] = new Slot { WasUsed = true };
        count--;
        version++;
    }

    public virtual void Clear()
    {
        slots = new Slot[slots.Length];
        count = used = 0;
        version++;
    }

    public virtual bool ContainsValue(object value)
    {
        foreach (object held in Values)
            if (Equals(held, value)) return true;
        return false;
    }

    public virtual bool Contains(object key) => ContainsKey(key);
    public virtual bool ContainsKey(object key) => Find(key) >= 0;
    public virtual object Clone() => new Hashtable(this, comparer);
    public virtual void CopyTo(Array array, int arrayIndex) => Slots.CopyBoxed(this, array, arrayIndex);
    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(Walk());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private IEnumerator<KeyValuePair<object, object>> Walk()
    {
        for (int index = slots.Length - 1, expected = version; index >= 0; index--)
        {
            if (slots[index].Key != null) yield return new KeyValuePair<object, object>(slots[index].Key, slots[index].Value);
            Check.Version(expected, version);
        }
    }

    private sealed class View : ICollection
    {
        private readonly Hashtable table;
        private readonly bool ofKeys;

        public View(Hashtable table, bool ofKeys)
        {
            this.table = table;
            this.ofKeys = ofKeys;
        }

        public int Count => table.Count;
        public bool IsSynchronized => false;
        public object SyncRoot => table;
        public void CopyTo(Array array, int index) => Slots.CopyBoxed(this, array, index);

        public IEnumerator GetEnumerator()
        {
            foreach (DictionaryEntry entry in table) yield return ofKeys ? entry.Key : entry.Value;
        }
    }
}

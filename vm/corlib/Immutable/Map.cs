// The keyed tree behind the immutable sets and dictionaries. Entries are in the order of a comparer or else, as programs
// see on .NET, of their hash codes and then of their arrival.
using System;
using System.Collections.Generic;

namespace Hoist;

internal readonly struct PersistentMap<TKey, TValue>(IEqualityComparer<TKey> equality, IComparer<TKey> order)
{
    internal readonly record struct Entry(int Hash, TKey Key, TValue Value);

    public static PersistentMap<TKey, TValue> Hashed(IEqualityComparer<TKey> comparer) => new(Defaults.NullIfDefault(comparer), null);
    public static PersistentMap<TKey, TValue> Sorted(IComparer<TKey> comparer) => new(null, comparer ?? Comparer<TKey>.Default);

    public Tree<Entry> Root { get; private init; }
    public IEqualityComparer<TKey> Equality => equality ?? EqualityComparer<TKey>.Default;
    public IComparer<TKey> Order => order;
    public int Count => Tree<Entry>.CountOf(Root);
    public PersistentMap<TKey, TValue> Cleared => this with { Root = null };

    private int HashOf(TKey key) => order == null ? Defaults.Hash(equality, key) : 0;

    // The key's node and its position, or null and the position that it would take.
    public Tree<Entry> Find(TKey key, out int index) => Find(Root, key, HashOf(key), 0, out index);

    private Tree<Entry> Find(Tree<Entry> node, TKey key, int hash, int skipped, out int index)
    {
        while (node != null)
        {
            index = skipped + Tree<Entry>.CountOf(node.Left);
            int side = order == null ? hash.CompareTo(node.Item.Hash) : order.Compare(key, node.Item.Key);
            if (side == 0 && (order != null || Defaults.Equal(equality, node.Item.Key, key)))
                return node;
            if (side == 0 && Find(node.Left, key, hash, skipped, out int earlier) is Tree<Entry> colliding)
            {
                index = earlier;
                return colliding;
            }
            (node, skipped) = side < 0 ? (node.Left, skipped) : (node.Right, index + 1);
        }
        index = skipped;
        return null;
    }

    public bool Contains(TKey key) => Find(key, out _) != null;

    public bool TryGetKey(TKey key, out TKey actual)
    {
        Tree<Entry> node = Find(key, out _);
        actual = node == null ? key : node.Item.Key;
        return node != null;
    }

    public PersistentMap<TKey, TValue> Remove(TKey key) => Find(key, out int index) == null ? this : this with { Root = Root.Without(index) };

    public PersistentMap<TKey, TValue> RemoveAll(IEnumerable<TKey> keys)
    {
        PersistentMap<TKey, TValue> map = this;
        foreach (TKey key in keys)
            map = map.Remove(key);
        return map;
    }

    public IEnumerable<T> Select<T>(Func<Entry, T> selector)
    {
        for (var walk = new Tree<Entry>.Walk(Root); walk.MoveNext();)
            yield return selector(walk.Current);
    }

    // As a dictionary

    public bool TryGetValue(TKey key, out TValue value)
    {
        Tree<Entry> node = Find(Check.NotNull(key, nameof(key)), out _);
        value = node == null ? default : node.Item.Value;
        return node != null;
    }

    public bool Contains(KeyValuePair<TKey, TValue> pair, IEqualityComparer<TValue> values) =>
        TryGetValue(pair.Key, out TValue value) && values.Equals(value, pair.Value);

    // Giving a key the value that it has is no change. Giving it another is an error, unless `overwrites`.
    public PersistentMap<TKey, TValue> Put(TKey key, TValue value, IEqualityComparer<TValue> values, bool overwrites)
    {
        Tree<Entry> node = Find(Check.NotNull(key, nameof(key)), out int index);
        if (node == null)
            return Insert(index, key, value);
        if (values.Equals(node.Item.Value, value))
            return this;
        return overwrites ? this with { Root = Root.With(index, new Entry(node.Item.Hash, key, value)) }
            : throw new ArgumentException("An element with the same key but a different value already exists. Key: '" + key + "'");
    }

    public PersistentMap<TKey, TValue> PutAll(IEnumerable<KeyValuePair<TKey, TValue>> pairs, IEqualityComparer<TValue> values, bool overwrites)
    {
        PersistentMap<TKey, TValue> map = this;
        foreach (var (key, value) in pairs)
            map = map.Put(key, value, values, overwrites);
        return map;
    }

    private PersistentMap<TKey, TValue> Insert(int index, TKey key, TValue value) =>
        this with { Root = Tree<Entry>.Insert(Root, index, new Entry(HashOf(key), key, value)) };

    // As a set

    public PersistentMap<TKey, TValue> Add(TKey key) => Find(key, out int index) == null ? Insert(index, key, default) : this;
    public PersistentMap<TKey, TValue> Union(IEnumerable<TKey> other) => AddWhere(other, _ => true);
    public PersistentMap<TKey, TValue> Except(IEnumerable<TKey> other) => RemoveAll(Check.NotNull(other, nameof(other)));
    public PersistentMap<TKey, TValue> Intersect(IEnumerable<TKey> other) => Cleared.AddWhere(other, Contains);

    public PersistentMap<TKey, TValue> SymmetricExcept(IEnumerable<TKey> other)
    {
        PersistentMap<TKey, TValue> map = this;
        foreach (TKey key in Cleared.Union(other).Select(entry => entry.Key))
            map = Contains(key) ? map.Remove(key) : map.Add(key);
        return map;
    }

    private PersistentMap<TKey, TValue> AddWhere(IEnumerable<TKey> other, Predicate<TKey> wanted)
    {
        PersistentMap<TKey, TValue> map = this;
        foreach (TKey key in Check.NotNull(other, nameof(other)))
            map = wanted(key) ? map.Add(key) : map;
        return map;
    }

    // How many distinct keys of the other are here, and whether it has any that are not.
    private (int Shared, bool HasMore) Relate(IEnumerable<TKey> other)
    {
        PersistentMap<TKey, TValue> shared = Cleared;
        bool hasMore = false;
        foreach (TKey key in Check.NotNull(other, nameof(other)))
            (shared, hasMore) = Contains(key) ? (shared.Add(key), hasMore) : (shared, true);
        return (shared.Count, hasMore);
    }

    public bool IsSubsetOf(IEnumerable<TKey> other) => Relate(other).Shared == Count;
    public bool IsProperSubsetOf(IEnumerable<TKey> other) => Relate(other) == (Count, true);
    public bool IsSupersetOf(IEnumerable<TKey> other) => !Relate(other).HasMore;
    public bool IsProperSupersetOf(IEnumerable<TKey> other) => Relate(other) is (int shared, false) && shared < Count;
    public bool Overlaps(IEnumerable<TKey> other) => Relate(other).Shared > 0;
    public bool SetEquals(IEnumerable<TKey> other) => Relate(other) == (Count, false);
}

// The hash set, and the set relations that it shares with SortedSet.
using Hoist;

namespace System.Collections.Generic;

// Both sets of a relation use the same comparer.
internal static class SetRelations
{
    public static bool IsSubset<T>(ICollection<T> part, ICollection<T> whole) =>
        part.Count <= whole.Count && ContainsAll(whole, part);
    public static bool IsProperSubset<T>(ICollection<T> part, ICollection<T> whole) =>
        part.Count < whole.Count && ContainsAll(whole, part);
    public static bool AreEqual<T>(ICollection<T> set, ICollection<T> other) =>
        set.Count == other.Count && ContainsAll(set, other);

    public static bool ContainsAll<T>(ICollection<T> set, IEnumerable<T> other)
    {
        foreach (T item in Check.NotNull(other, nameof(other)))
            if (!set.Contains(item)) return false;
        return true;
    }

    public static bool Overlap<T>(ICollection<T> set, IEnumerable<T> other)
    {
        foreach (T item in Check.NotNull(other, nameof(other)))
            if (set.Contains(item)) return true;
        return false;
    }
}

[DefinedIn("System.Collections")]
public partial class HashSet<T> : ISet<T>, IReadOnlySet<T>
{
    private HashIndex<T, Nothing> table;

    public HashSet() { }
    public HashSet(int capacity) => table.Reserve(capacity);
    public HashSet(IEqualityComparer<T> comparer) => table.Comparer = Defaults.NullIfDefault(comparer);
    public HashSet(int capacity, IEqualityComparer<T> comparer) : this(comparer) => table.Reserve(capacity);
    public HashSet(IEnumerable<T> collection) : this(collection, null) { }
    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer)
    {
        if (collection is ICollection<T> sized) table.Reserve(sized.Count);
        UnionWith(Check.NotNull(collection, nameof(collection)));
        if (Count > 0 && Capacity / Count > 3) TrimExcess();
    }

    public int Count => table.Count;
    public int Capacity => table.Capacity;
    public IEqualityComparer<T> Comparer => table.Comparer ?? EqualityComparer<T>.Default;
    public bool Add(T item) => table.FindOrAdd(item) < 0;
    public bool Contains(T item) => table.Find(item) >= 0;
    public bool Remove(T item) => table.Remove(item);
    public void Clear() => table.Clear();
    public int EnsureCapacity(int capacity) => table.Reserve(capacity);
    public void TrimExcess() => table.Trim(Count);
    public void TrimExcess(int capacity) => table.Trim(capacity);
    public void CopyTo(T[] array) => CopyTo(array, 0, Count);
    public void CopyTo(T[] array, int arrayIndex) => CopyTo(array, arrayIndex, Count);
    public void CopyTo(T[] array, int arrayIndex, int count) =>
        Slots.CopyTo(this, Check.Size(count, nameof(count)), array, arrayIndex);
    public static IEqualityComparer<HashSet<T>> CreateSetComparer() => new SetComparer();

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        int index = table.Find(equalValue);
        actualValue = index < 0 ? default : table.Entries[index].Key;
        return index >= 0;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        Check.NotNull(match, nameof(match));
        int removed = 0;
        for (int index = table.Next(0); index >= 0; index = table.Next(index + 1))
        {
            T item = table.Entries[index].Key;
            if (match(item) && Remove(item)) removed++;
        }
        return removed;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        foreach (T item in Check.NotNull(other, nameof(other))) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        if (other == this) Clear();
        foreach (T item in Check.NotNull(other, nameof(other))) Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        HashSet<T> set = AsSet(other);
        if (other is ICollection<T> && set.Count == 0) Clear();
        for (int index = table.Next(0); index >= 0; index = table.Next(index + 1))
            if (!set.Contains(table.Entries[index].Key)) table.RemoveAt(index);
    }

    // Which freed slots the new items take is visible: with a like set they reuse them at once, otherwise all removals come last.
    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        HashSet<T> set = AsSet(other);
        if (set == this) Clear();
        var shared = new List<int>();
        foreach (T item in set)
        {
            int index = table.FindOrAdd(item);
            if (index >= 0 && set == other) table.RemoveAt(index);
            else if (index >= 0) shared.Add(index);
        }
        shared.Sort();
        foreach (int index in shared) table.RemoveAt(index);
    }

    public bool IsSubsetOf(IEnumerable<T> other) => SetRelations.IsSubset(this, AsSet(other));
    public bool IsProperSubsetOf(IEnumerable<T> other) => SetRelations.IsProperSubset(this, AsSet(other));
    public bool IsSupersetOf(IEnumerable<T> other) => SetRelations.ContainsAll(this, other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => SetRelations.IsProperSubset(AsSet(other), this);
    public bool SetEquals(IEnumerable<T> other) => SetRelations.AreEqual(this, AsSet(other));
    public bool Overlaps(IEnumerable<T> other) => SetRelations.Overlap(this, other);

    private HashSet<T> AsSet(IEnumerable<T> other) =>
        other is HashSet<T> set &&
            set.table.Comparer == table.Comparer ? set : new HashSet<T>(Check.NotNull(other, nameof(other)), table.Comparer);

    public Enumerator GetEnumerator() => new Enumerator(this);
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T item) => Add(item);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly HashSet<T> set;
        private readonly int version;
        private int next; // -1 once finished
        private T current;

        internal Enumerator(HashSet<T> set)
        {
            this.set = set;
            version = set.table.Version;
            next = 0;
            current = default;
        }

        public T Current => current;
        object IEnumerator.Current => next > 0 ? current : throw Errors.NotEnumerating();
        public void Dispose() { }

        public bool MoveNext()
        {
            Check.Version(version, set.table.Version);
            int index = set.table.Next(next);
            next = index < 0 ? -1 : index + 1;
            current = index < 0 ? default : set.table.Entries[index].Key;
            return index >= 0;
        }

        void IEnumerator.Reset()
        {
            Check.Version(version, set.table.Version);
            this = new Enumerator(set);
        }
    }

    private sealed class SetComparer : IEqualityComparer<HashSet<T>>
    {
        public bool Equals(HashSet<T> x, HashSet<T> y) => x == y || (x != null && y != null && x.SetEquals(y));

        public int GetHashCode(HashSet<T> obj)
        {
            int hash = 0;
            if (obj == null) return hash;
            foreach (T item in obj) hash ^= Defaults.Hash(item);
            return hash;
        }
    }
}

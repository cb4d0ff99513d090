// The hash table inside Dictionary, HashSet and lookups. Entries stay in the order of insertion, and the slot freed last is
// reused first: programs see both when they enumerate.
using System;
using System.Collections.Generic;

namespace Hoist;

// The value of a table that only has keys.
internal struct Nothing { }

internal static class Primes
{
    // The table sizes that EnsureCapacity reports on .NET, as far as small programs go.
    private static readonly int[] sizes =
    {
        3, 7, 11, 17, 23, 29, 37, 47, 59, 71, 89, 107, 131, 163, 197, 239, 293, 353, 431, 521, 631, 761, 919, 1103, 1327, 1597,
            1931, 2333, 2801,
        3371, 4049, 4861, 5839, 7013, 8419, 10103, 12143, 14591, 17519, 21023, 25229, 30293, 36353, 43627, 52361, 62851, 75431,
            90523, 108631, 130363, 156437,
    };

    public static int AtLeast(int minimum)
    {
        foreach (int size in sizes)
            if (size >= minimum) return size;
        int candidate = minimum | 1;
        while (!IsOddPrime(candidate) || candidate % 101 == 1) candidate += 2;
        return candidate;
    }

    private static bool IsOddPrime(int number)
    {
        for (int divisor = 3; divisor <= number / divisor; divisor += 2)
            if (number % divisor == 0) return false;
        return true;
    }
}

internal struct HashIndex<TKey, TValue>
{
    // Links count from one, so that zero ends a chain. A free entry holds the complement of its link, which is negative.
    internal struct Entry
    {
        public int Hash;
        public int Link;
        public TKey Key;
        public TValue Value;
    }

    public Entry[] Entries;
    public IEqualityComparer<TKey> Comparer; // null for the default one
    public int Used;                         // entries that are or were occupied
    public int Count;
    public int Version;
    private int[] buckets;
    private ulong reciprocal;
    private int free;

    public int Capacity => Entries == null ? 0 : Entries.Length;
    public bool IsOccupied(int index) => Entries[index].Link >= 0;

    // The first occupied entry at or after the index, or -1.
    public int Next(int index)
    {
        for (; (uint)index < (uint)Used; index++)
            if (IsOccupied(index)) return index;
        return -1;
    }

    // The remainder by two multiplications (Lemire, Kaser and Kurz, "Faster remainder by direct computation").
    private int BucketOf(int hash) => (int)((((reciprocal * (uint)hash) >> 32) + 1) * (uint)buckets.Length >> 32);

    public int Find(TKey key) => Count == 0 ? -1 : Find(key, Defaults.Hash(Comparer, key));

    private int Find(TKey key, int hash)
    {
        int index = buckets[BucketOf(hash)] - 1;
        while (index >= 0 && (Entries[index].Hash != hash || !Defaults.Equal(Comparer, Entries[index].Key, key))) index = Entries[index].Link - 1;
        return index;
    }

    // Null if the comparer cannot look keys up in that form. Strings hash alike by default and ordinally.
    public IAlternateEqualityComparer<TAlternate, TKey> ComparerFor<TAlternate>() where TAlternate : allows ref struct =>
        (Comparer ?? (typeof(TKey) == typeof(string) ? (object)StringComparer.Ordinal : null)) as IAlternateEqualityComparer<TAlternate, TKey>;

    public int Find<TAlternate>(TAlternate key, IAlternateEqualityComparer<TAlternate, TKey> comparer) where TAlternate : allows ref struct
    {
        if (Count == 0) return -1;
        int hash = comparer.GetHashCode(key), index = buckets[BucketOf(hash)] - 1;
        while (index >= 0 && (Entries[index].Hash != hash || !comparer.Equals(key, Entries[index].Key))) index = Entries[index].Link - 1;
        return index;
    }

    // The index of the key's entry, complemented if the entry is new.
    public int FindOrAdd(TKey key)
    {
        int hash = Defaults.Hash(Comparer, key);
        int index = Count == 0 ? -1 : Find(key, hash);
        if (index >= 0) return index;
        if (free != 0)
        {
            index = free - 1;
            free = ~Entries[index].Link;
        }
        else
        {
            if (Used == Capacity) Resize(checked(2 * Used));
            index = Used++;
        }
        Entries[index].Hash = hash;
        Entries[index].Key = key;
        Chain(index);
        Count++;
        Version++;
        return ~index;
    }

    private void Chain(int index)
    {
        int bucket = BucketOf(Entries[index].Hash);
        Entries[index].Link = buckets[bucket];
        buckets[bucket] = index + 1;
    }

    public bool Remove(TKey key)
    {
        int index = Find(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        int bucket = BucketOf(Entries[index].Hash), before = buckets[bucket] - 1;
        if (before == index)
        {
            buckets[bucket] = Entries[index].Link;
        }
        else
        {
            while (Entries[before].Link != index + 1) before = Entries[before].Link - 1;
            Entries[before].Link = Entries[index].Link;
        }
        Entries[index] = new Entry { Link = ~free };
        free = index + 1;
        Count--;
    }

    public void Clear()
    {
        if (Used == 0) return;
        Array.Clear(buckets, 0, buckets.Length);
        Array.Clear(Entries, 0, Used);
        Used = Count = free = 0;
    }

    public int Reserve(int capacity)
    {
        if (capacity < 0) throw Errors.OutOfRange(nameof(capacity));
        if (capacity > Capacity) Resize(capacity);
        return Capacity;
    }

    public void Trim(int capacity)
    {
        if (capacity < Count) throw Errors.OutOfRange(nameof(capacity));
        if (Primes.AtLeast(capacity) >= Capacity) return;
        int kept = 0;
        for (int index = Next(0); index >= 0; index = Next(index + 1)) Entries[kept++] = Entries[index];
        Used = kept;
        free = 0;
        Resize(capacity);
    }

    private void Resize(int minimum)
    {
        int size = Primes.AtLeast(minimum);
        var emptyBuckets = new int[size];
        Entries = Slots.Resized(Entries, Used, size);
        buckets = emptyBuckets;
        reciprocal = ulong.MaxValue / (uint)size + 1;
        Version++;
        for (int index = 0; index < Used; index++)
            if (IsOccupied(index)) Chain(index);
    }
}

// The frozen collections: ordinary hash tables that nothing can change.
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Collections.Frozen;

[DefinedIn(Persistent.Library)]
public static class FrozenSet
{
    public static FrozenSet<T> Create<T>(params ReadOnlySpan<T> source) => Create(null, source);
    public static FrozenSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params ReadOnlySpan<T> source) =>
        source.ToArray().ToFrozenSet(equalityComparer);

    public static FrozenSet<T> ToFrozenSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null)
    {
        if (source is FrozenSet<T> frozen && frozen.Comparer == (comparer ?? EqualityComparer<T>.Default)) return frozen;
        HashSet<T> set = source.ToHashSet(comparer);
        return set.Count == 0 && set.Comparer == EqualityComparer<T>.Default ? FrozenSet<T>.Empty : new FrozenSet<T>.Made(set);
    }
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(FrozenSet), nameof(FrozenSet.Create))]
public abstract class FrozenSet<T> : ISet<T>, IReadOnlySet<T>, ICollection, IFixedSet<T>
{
    private readonly HashSet<T> set;
    private readonly T[] items;

    private FrozenSet(HashSet<T> set)
    {
        this.set = set;
        items = set.ToArray();
    }

    internal sealed class Made(HashSet<T> set) : FrozenSet<T>(set);

    public static FrozenSet<T> Empty => field ??= new Made(new HashSet<T>());
    public IEqualityComparer<T> Comparer => set.Comparer;
    public int Count => items.Length;
    public ImmutableArray<T> Items => new(items);
    public bool Contains(T item) => set.Contains(item);
    public bool TryGetValue(T equalValue, out T actualValue) => set.TryGetValue(equalValue, out actualValue);
    public bool IsSubsetOf(IEnumerable<T> other) => set.IsSubsetOf(other);
    public bool IsProperSubsetOf(IEnumerable<T> other) => set.IsProperSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => set.IsSupersetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => set.IsProperSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => set.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => set.SetEquals(other);
    public void CopyTo(T[] destination, int destinationIndex) =>
        CopyTo(Check.NotNull(destination, nameof(destination)).AsSpan(destinationIndex));
    public void CopyTo(Span<T> destination) => new ReadOnlySpan<T>(items).CopyTo(destination);
    public Enumerator GetEnumerator() => new(set);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly HashSet<T> set;
        private HashSet<T>.Enumerator items;

        internal Enumerator(HashSet<T> set) => (this.set, items) = (set, set.GetEnumerator());
        public T Current => items.Current;
        object IEnumerator.Current => Current;
        public bool MoveNext() => items.MoveNext();
        void IEnumerator.Reset() => items = set.GetEnumerator();
        void IDisposable.Dispose() { }
    }
}

[DefinedIn(Persistent.Library)]
public static class FrozenDictionary
{
    public static FrozenDictionary<TKey, TValue> Create<TKey, TValue>(params ReadOnlySpan<KeyValuePair<TKey, TValue>> source) =>
        Create(null, source);
    public static FrozenDictionary<TKey, TValue> Create<TKey, TValue>(IEqualityComparer<TKey> comparer,
        params ReadOnlySpan<KeyValuePair<TKey, TValue>> source) =>
        source.ToArray().ToFrozenDictionary(comparer);
    public static FrozenDictionary<TKey, TSource> ToFrozenDictionary<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        FrozenDictionary<TKey, TSource>.Of(source.ToDictionary(keySelector, comparer));
    public static FrozenDictionary<TKey, TElement> ToFrozenDictionary<TSource, TKey, TElement>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer = null) =>
        FrozenDictionary<TKey, TElement>.Of(source.ToDictionary(keySelector, elementSelector, comparer));

    // Of pairs with equal keys, the last gives the value.
    public static FrozenDictionary<TKey, TValue> ToFrozenDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source,
        IEqualityComparer<TKey> comparer = null)
    {
        if (source is FrozenDictionary<TKey, TValue> frozen && frozen.Comparer == (comparer ?? EqualityComparer<TKey>.Default)) return frozen;
        var map = new Dictionary<TKey, TValue>(comparer);
        foreach (KeyValuePair<TKey, TValue> pair in Check.NotNull(source, nameof(source))) map[pair.Key] = pair.Value;
        return FrozenDictionary<TKey, TValue>.Of(map);
    }
}

[DefinedIn(Persistent.Library)]
public abstract class FrozenDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary,
    IFixedDictionary<TKey, TValue>
{
    private readonly Dictionary<TKey, TValue> map;

    private FrozenDictionary(Dictionary<TKey, TValue> map)
    {
        this.map = map;
        Keys = new(map.Keys.ToArray());
        Values = new(map.Values.ToArray());
    }

    private sealed class Made(Dictionary<TKey, TValue> map) : FrozenDictionary<TKey, TValue>(map);

    internal static FrozenDictionary<TKey, TValue> Of(Dictionary<TKey, TValue> map) =>
        map.Count == 0 && map.Comparer == EqualityComparer<TKey>.Default ? Empty : new Made(map);

    public static FrozenDictionary<TKey, TValue> Empty => field ??= new Made(new Dictionary<TKey, TValue>());
    public IEqualityComparer<TKey> Comparer => map.Comparer;
    public int Count => map.Count;
    public ImmutableArray<TKey> Keys { get; }
    public ImmutableArray<TValue> Values { get; }
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    TValue IReadOnlyDictionary<TKey, TValue>.this[TKey key] => this[key];
    public bool ContainsKey(TKey key) => map.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => map.TryGetValue(key, out value);
    public void CopyTo(KeyValuePair<TKey, TValue>[] destination, int destinationIndex) =>
        CopyTo(Check.NotNull(destination, nameof(destination)).AsSpan(destinationIndex));
    public void CopyTo(Span<KeyValuePair<TKey, TValue>> destination) => map.ToArray().CopyTo(destination);
    public Enumerator GetEnumerator() => new(map);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public ref readonly TValue this[TKey key]
    {
        get
        {
            int index = map.Find(key);
            if (index < 0) throw Errors.KeyNotFound(key);
            return ref map.table.Entries[index].Value;
        }
    }

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly Dictionary<TKey, TValue> map;
        private Dictionary<TKey, TValue>.Enumerator pairs;

        internal Enumerator(Dictionary<TKey, TValue> map) => (this.map, pairs) = (map, map.GetEnumerator());
        public KeyValuePair<TKey, TValue> Current => pairs.Current;
        object IEnumerator.Current => Current;
        public bool MoveNext() => pairs.MoveNext();
        void IEnumerator.Reset() => pairs = map.GetEnumerator();
        void IDisposable.Dispose() { }
    }
}

// The immutable dictionaries, which differ in how their map is ordered.
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Collections.Immutable;

[DefinedIn(Persistent.Library)]
public static class ImmutableDictionary
{
    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>() => ImmutableDictionary<TKey, TValue>.Empty;
    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>(IEqualityComparer<TKey> keyComparer) => Create<TKey, TValue>().WithComparers(keyComparer);
    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(IEnumerable<KeyValuePair<TKey, TValue>> items) => CreateRange(null, items);
    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(IEqualityComparer<TKey> keyComparer,
        IEnumerable<KeyValuePair<TKey, TValue>> items) => Create<TKey, TValue>(keyComparer).AddRange(items);
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        source.ToImmutableDictionary(null);
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source,
        IEqualityComparer<TKey> keyComparer) =>
        (source as ImmutableDictionary<TKey, TValue>)?.WithComparers(keyComparer) ?? CreateRange(keyComparer, Check.NotNull(source, nameof(source)));
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector) => source.ToImmutableDictionary(keySelector, elementSelector, null);
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector, IEqualityComparer<TKey> keyComparer) =>
        CreateRange(keyComparer, source.Select(item => KeyValuePair.Create(keySelector(item), elementSelector(item))));
    public static ImmutableDictionary<TKey, TSource> ToImmutableDictionary<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) => source.ToImmutableDictionary(keySelector, item => item);
    public static ImmutableDictionary<TKey, TValue> CreateRangeWithOverwrite<TKey, TValue>(params ReadOnlySpan<KeyValuePair<TKey, TValue>> items) =>
        Create<TKey, TValue>().SetItems(items.ToArray());
    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>() => Create<TKey, TValue>().ToBuilder();
    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(IEqualityComparer<TKey> keyComparer) =>
        Create<TKey, TValue>(keyComparer).ToBuilder();
    public static bool Contains<TKey, TValue>(this IImmutableDictionary<TKey, TValue> map, TKey key, TValue value) => map.Contains(new(key, value));
    public static TValue GetValueOrDefault<TKey, TValue>(this IImmutableDictionary<TKey, TValue> dictionary, TKey key) =>
        dictionary.GetValueOrDefault(key, default(TValue));
    public static TValue GetValueOrDefault<TKey, TValue>(this IImmutableDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue) =>
        dictionary.TryGetValue(key, out TValue value) ? value : defaultValue;
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableDictionary), nameof(ImmutableDictionary.CreateRangeWithOverwrite))]
public sealed class ImmutableDictionary<TKey, TValue> : IImmutableDictionary<TKey, TValue>, IDictionary<TKey, TValue>, IDictionary,
    IFixedDictionary<TKey, TValue>
{
    public static readonly ImmutableDictionary<TKey, TValue> Empty = new(PersistentMap<TKey, TValue>.Hashed(null), EqualityComparer<TValue>.Default);

    private readonly PersistentMap<TKey, TValue> map;

    private ImmutableDictionary(PersistentMap<TKey, TValue> map, IEqualityComparer<TValue> valueComparer) => (this.map, ValueComparer) = (map, valueComparer);

    private ImmutableDictionary<TKey, TValue> With(PersistentMap<TKey, TValue> changed) => changed.Root == map.Root ? this : new(changed, ValueComparer);

    public int Count => map.Count;
    public bool IsEmpty => map.Root == null;
    public IEqualityComparer<TKey> KeyComparer => map.Equality;
    public IEqualityComparer<TValue> ValueComparer { get; }
    public IEnumerable<TKey> Keys => map.Select(entry => entry.Key);
    public IEnumerable<TValue> Values => map.Select(entry => entry.Value);
    public TValue this[TKey key] => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
    public bool TryGetValue(TKey key, out TValue value) => map.TryGetValue(key, out value);
    public bool TryGetKey(TKey equalKey, out TKey actualKey) => map.TryGetKey(equalKey, out actualKey);
    public bool ContainsKey(TKey key) => TryGetValue(key, out _);
    public bool ContainsValue(TValue value) => Values.Contains(value, ValueComparer);
    public bool Contains(KeyValuePair<TKey, TValue> pair) => map.Contains(pair, ValueComparer);
    public Builder ToBuilder() => new(this);

    public ImmutableDictionary<TKey, TValue> Add(TKey key, TValue value) => With(map.Put(key, value, ValueComparer, false));
    public ImmutableDictionary<TKey, TValue> SetItem(TKey key, TValue value) => With(map.Put(key, value, ValueComparer, true));
    public ImmutableDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        With(map.PutAll(Check.NotNull(pairs, nameof(pairs)), ValueComparer, false));
    public ImmutableDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        With(map.PutAll(Check.NotNull(items, nameof(items)), ValueComparer, true));
    public ImmutableDictionary<TKey, TValue> Remove(TKey key) => With(map.Remove(Check.NotNull(key, nameof(key))));
    public ImmutableDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) => With(map.RemoveAll(Check.NotNull(keys, nameof(keys))));
    public ImmutableDictionary<TKey, TValue> Clear() => With(map.Cleared);
    public ImmutableDictionary<TKey, TValue> WithComparers(IEqualityComparer<TKey> keyComparer) => WithComparers(keyComparer, ValueComparer);

    public ImmutableDictionary<TKey, TValue> WithComparers(IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer)
    {
        var empty = PersistentMap<TKey, TValue>.Hashed(keyComparer);
        valueComparer ??= EqualityComparer<TValue>.Default;
        return empty.Equality == KeyComparer && valueComparer == ValueComparer ? this : new(empty.PutAll(this, valueComparer, false), valueComparer);
    }

    public Enumerator GetEnumerator() => new(map.Root);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Add(TKey key, TValue value) => Add(key, value);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItem(TKey key, TValue value) => SetItem(key, value);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        AddRange(pairs);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        SetItems(items);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Remove(TKey key) => Remove(key);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.RemoveRange(IEnumerable<TKey> keys) => RemoveRange(keys);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Clear() => Clear();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private Tree<PersistentMap<TKey, TValue>.Entry>.Walk walk;

        internal Enumerator(Tree<PersistentMap<TKey, TValue>.Entry> root) => walk = new(root);

        public KeyValuePair<TKey, TValue> Current => new(walk.Current.Key, walk.Current.Value);
        object IEnumerator.Current => Current;
        public bool MoveNext() => walk.MoveNext();
        public void Reset() => walk.Reset();
        public void Dispose() { }
    }

    public sealed class Builder : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>, IUntypedDictionary<TKey, TValue>
    {
        private ImmutableDictionary<TKey, TValue> entries;

        internal Builder(ImmutableDictionary<TKey, TValue> entries) => this.entries = entries;

        public int Count => entries.Count;
        public IEnumerable<TKey> Keys => entries.Keys;
        public IEnumerable<TValue> Values => entries.Values;
        public TValue this[TKey key] { get => entries[key]; set => entries = entries.SetItem(key, value); }
        public ImmutableDictionary<TKey, TValue> ToImmutable() => entries;
        public bool TryGetValue(TKey key, out TValue value) => entries.TryGetValue(key, out value);
        public TValue GetValueOrDefault(TKey key) => entries.GetValueOrDefault(key);
        public TValue GetValueOrDefault(TKey key, TValue defaultValue) => entries.GetValueOrDefault(key, defaultValue);
        public bool ContainsKey(TKey key) => entries.ContainsKey(key);
        public bool ContainsValue(TValue value) => entries.ContainsValue(value);
        public void Add(TKey key, TValue value) => entries = entries.Add(key, value);
        public void Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);
        public void AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) => entries = entries.AddRange(items);
        public bool Remove(TKey key) => entries != (entries = entries.Remove(key));
        public void RemoveRange(IEnumerable<TKey> keys) => entries = entries.RemoveRange(keys);
        public void Clear() => entries = entries.Clear();
        public Enumerator GetEnumerator() => entries.GetEnumerator();
        ICollection<TKey> IDictionary<TKey, TValue>.Keys => Slots.AsCollection(Keys);
        ICollection<TValue> IDictionary<TKey, TValue>.Values => Slots.AsCollection(Values);
        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}

[DefinedIn(Persistent.Library)]
public static class ImmutableSortedDictionary
{
    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>() => ImmutableSortedDictionary<TKey, TValue>.Empty;
    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>(IComparer<TKey> keyComparer) => Create<TKey, TValue>().WithComparers(keyComparer);
    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(IEnumerable<KeyValuePair<TKey, TValue>> items) => CreateRange(null, items);
    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(IComparer<TKey> keyComparer,
        IEnumerable<KeyValuePair<TKey, TValue>> items) => Create<TKey, TValue>(keyComparer).AddRange(items);
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        source.ToImmutableSortedDictionary(null);
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source,
        IComparer<TKey> keyComparer) =>
        (source as ImmutableSortedDictionary<TKey, TValue>)?.WithComparers(keyComparer) ?? CreateRange(keyComparer, Check.NotNull(source, nameof(source)));
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector) => source.ToImmutableSortedDictionary(keySelector, elementSelector, null);
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector, IComparer<TKey> keyComparer) =>
        CreateRange(keyComparer, source.Select(item => KeyValuePair.Create(keySelector(item), elementSelector(item))));
}

[DefinedIn(Persistent.Library)]
public sealed class ImmutableSortedDictionary<TKey, TValue> : IImmutableDictionary<TKey, TValue>, IDictionary<TKey, TValue>, IDictionary,
    IFixedDictionary<TKey, TValue>
{
    public static readonly ImmutableSortedDictionary<TKey, TValue> Empty = new(PersistentMap<TKey, TValue>.Sorted(null), EqualityComparer<TValue>.Default);

    private readonly PersistentMap<TKey, TValue> map;

    private ImmutableSortedDictionary(PersistentMap<TKey, TValue> map, IEqualityComparer<TValue> valueComparer) => (this.map, ValueComparer) = (map, valueComparer);

    private ImmutableSortedDictionary<TKey, TValue> With(PersistentMap<TKey, TValue> changed) => changed.Root == map.Root ? this : new(changed, ValueComparer);

    public int Count => map.Count;
    public bool IsEmpty => map.Root == null;
    public IComparer<TKey> KeyComparer => map.Order;
    public IEqualityComparer<TValue> ValueComparer { get; }
    public IEnumerable<TKey> Keys => map.Select(entry => entry.Key);
    public IEnumerable<TValue> Values => map.Select(entry => entry.Value);
    public TValue this[TKey key] => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
    public bool TryGetValue(TKey key, out TValue value) => map.TryGetValue(key, out value);
    public bool TryGetKey(TKey equalKey, out TKey actualKey) => map.TryGetKey(equalKey, out actualKey);
    public bool ContainsKey(TKey key) => TryGetValue(key, out _);
    public bool ContainsValue(TValue value) => Values.Contains(value, ValueComparer);
    public bool Contains(KeyValuePair<TKey, TValue> pair) => map.Contains(pair, ValueComparer);

    public ImmutableSortedDictionary<TKey, TValue> Add(TKey key, TValue value) => With(map.Put(key, value, ValueComparer, false));
    public ImmutableSortedDictionary<TKey, TValue> SetItem(TKey key, TValue value) => With(map.Put(key, value, ValueComparer, true));
    public ImmutableSortedDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        With(map.PutAll(Check.NotNull(items, nameof(items)), ValueComparer, false));
    public ImmutableSortedDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        With(map.PutAll(Check.NotNull(items, nameof(items)), ValueComparer, true));
    public ImmutableSortedDictionary<TKey, TValue> Remove(TKey value) => With(map.Remove(Check.NotNull(value, nameof(value))));
    public ImmutableSortedDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) => With(map.RemoveAll(Check.NotNull(keys, nameof(keys))));
    public ImmutableSortedDictionary<TKey, TValue> Clear() => With(map.Cleared);
    public ImmutableSortedDictionary<TKey, TValue> WithComparers(IComparer<TKey> keyComparer) => WithComparers(keyComparer, ValueComparer);

    public ImmutableSortedDictionary<TKey, TValue> WithComparers(IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer)
    {
        var empty = PersistentMap<TKey, TValue>.Sorted(keyComparer);
        valueComparer ??= EqualityComparer<TValue>.Default;
        return empty.Order == KeyComparer && valueComparer == ValueComparer ? this : new(empty.PutAll(this, valueComparer, false), valueComparer);
    }

    public Enumerator GetEnumerator() => new(map.Root);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Add(TKey key, TValue value) => Add(key, value);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItem(TKey key, TValue value) => SetItem(key, value);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        AddRange(pairs);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        SetItems(items);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Remove(TKey key) => Remove(key);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.RemoveRange(IEnumerable<TKey> keys) => RemoveRange(keys);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Clear() => Clear();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private Tree<PersistentMap<TKey, TValue>.Entry>.Walk walk;

        internal Enumerator(Tree<PersistentMap<TKey, TValue>.Entry> root) => walk = new(root);

        public KeyValuePair<TKey, TValue> Current => new(walk.Current.Key, walk.Current.Value);
        object IEnumerator.Current => Current;
        public bool MoveNext() => walk.MoveNext();
        public void Reset() => walk.Reset();
        public void Dispose() { }
    }
}

// The immutable sets, which differ in how their map is ordered.
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Collections.Immutable;

[DefinedIn(Persistent.Library)]
public static class ImmutableHashSet
{
    public static ImmutableHashSet<T> Create<T>() => ImmutableHashSet<T>.Empty;
    public static ImmutableHashSet<T> Create<T>(T item) => Create(new ReadOnlySpan<T>(in item));
    public static ImmutableHashSet<T> Create<T>(params T[] items) => Create(string.Listed(items, nameof(items)));
    public static ImmutableHashSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer) => ImmutableHashSet<T>.Empty.WithComparer(equalityComparer);
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params T[] items) => CreateRange(equalityComparer, items);
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params ReadOnlySpan<T> items) => CreateRange(equalityComparer, items.ToArray());
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, T item) => Create(equalityComparer).Add(item);
    public static ImmutableHashSet<T> CreateRange<T>(IEnumerable<T> items) => CreateRange(null, items);
    public static ImmutableHashSet<T> CreateRange<T>(IEqualityComparer<T> equalityComparer, IEnumerable<T> items) => Create(equalityComparer).Union(items);
    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(this IEnumerable<TSource> source) => source.ToImmutableHashSet(null);
    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(this IEnumerable<TSource> source, IEqualityComparer<TSource> equalityComparer) =>
        (source as ImmutableHashSet<TSource>)?.WithComparer(equalityComparer) ?? CreateRange(equalityComparer, source);
    public static ImmutableHashSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();
    public static ImmutableHashSet<T>.Builder CreateBuilder<T>(IEqualityComparer<T> equalityComparer) => Create(equalityComparer).ToBuilder();
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableHashSet), nameof(ImmutableHashSet.Create))]
public sealed class ImmutableHashSet<T> : IImmutableSet<T>, ISet<T>, IReadOnlySet<T>, ICollection, IFixedSet<T>
{
    public static readonly ImmutableHashSet<T> Empty = new(PersistentMap<T, Nothing>.Hashed(null));

    private readonly PersistentMap<T, Nothing> map;

    private ImmutableHashSet(PersistentMap<T, Nothing> map) => this.map = map;

    private ImmutableHashSet<T> With(PersistentMap<T, Nothing> changed) => changed.Root == map.Root ? this : new(changed);

    public int Count => map.Count;
    public bool IsEmpty => map.Root == null;
    public IEqualityComparer<T> KeyComparer => map.Equality;
    public Builder ToBuilder() => new(map);
    public bool Contains(T item) => map.Contains(item);
    public bool TryGetValue(T equalValue, out T actualValue) => map.TryGetKey(equalValue, out actualValue);
    public ImmutableHashSet<T> Add(T item) => With(map.Add(item));
    public ImmutableHashSet<T> Remove(T item) => With(map.Remove(item));
    public ImmutableHashSet<T> Clear() => With(map.Cleared);
    public ImmutableHashSet<T> Union(IEnumerable<T> other) => With(map.Union(other));
    public ImmutableHashSet<T> Except(IEnumerable<T> other) => With(map.Except(other));
    public ImmutableHashSet<T> Intersect(IEnumerable<T> other) => With(map.Intersect(other));
    public ImmutableHashSet<T> SymmetricExcept(IEnumerable<T> other) => With(map.SymmetricExcept(other));
    public bool IsSubsetOf(IEnumerable<T> other) => map.IsSubsetOf(other);
    public bool IsProperSubsetOf(IEnumerable<T> other) => map.IsProperSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => map.IsSupersetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => map.IsProperSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => map.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => map.SetEquals(other);

    public ImmutableHashSet<T> WithComparer(IEqualityComparer<T> equalityComparer)
    {
        var empty = PersistentMap<T, Nothing>.Hashed(equalityComparer);
        return empty.Equality == KeyComparer ? this : new(empty.Union(this));
    }

    public Enumerator GetEnumerator() => new(map.Root);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IImmutableSet<T> IImmutableSet<T>.Add(T value) => Add(value);
    IImmutableSet<T> IImmutableSet<T>.Remove(T value) => Remove(value);
    IImmutableSet<T> IImmutableSet<T>.Clear() => Clear();
    IImmutableSet<T> IImmutableSet<T>.Union(IEnumerable<T> other) => Union(other);
    IImmutableSet<T> IImmutableSet<T>.Except(IEnumerable<T> other) => Except(other);
    IImmutableSet<T> IImmutableSet<T>.Intersect(IEnumerable<T> other) => Intersect(other);
    IImmutableSet<T> IImmutableSet<T>.SymmetricExcept(IEnumerable<T> other) => SymmetricExcept(other);

    public struct Enumerator : IEnumerator<T>
    {
        private Tree<PersistentMap<T, Nothing>.Entry>.Walk walk;

        internal Enumerator(Tree<PersistentMap<T, Nothing>.Entry> root) => walk = new(root);

        public T Current => walk.Current.Key;
        object IEnumerator.Current => Current;
        public bool MoveNext() => walk.MoveNext();
        public void Reset() => walk.Reset();
        public void Dispose() { }
    }

    public sealed class Builder : ISet<T>, IReadOnlyCollection<T>
    {
        private PersistentMap<T, Nothing> map;

        internal Builder(PersistentMap<T, Nothing> map) => this.map = map;

        public int Count => map.Count;
        public ImmutableHashSet<T> ToImmutable() => new(map);
        public bool Contains(T item) => map.Contains(item);
        public bool Add(T item) => Count < (map = map.Add(item)).Count;
        public bool Remove(T item) => Count > (map = map.Remove(item)).Count;
        public void Clear() => map = map.Cleared;
        public void UnionWith(IEnumerable<T> other) => map = map.Union(other);
        public void ExceptWith(IEnumerable<T> other) => map = map.Except(other);
        public void IntersectWith(IEnumerable<T> other) => map = map.Intersect(other);
        public void SymmetricExceptWith(IEnumerable<T> other) => map = map.SymmetricExcept(other);
        public bool IsSubsetOf(IEnumerable<T> other) => map.IsSubsetOf(other);
        public bool IsProperSubsetOf(IEnumerable<T> other) => map.IsProperSubsetOf(other);
        public bool IsSupersetOf(IEnumerable<T> other) => map.IsSupersetOf(other);
        public bool IsProperSupersetOf(IEnumerable<T> other) => map.IsProperSupersetOf(other);
        public bool Overlaps(IEnumerable<T> other) => map.Overlaps(other);
        public bool SetEquals(IEnumerable<T> other) => map.SetEquals(other);
        public Enumerator GetEnumerator() => new(map.Root);
        bool ICollection<T>.IsReadOnly => false;
        void ICollection<T>.Add(T item) => Add(item);
        void ICollection<T>.CopyTo(T[] array, int index) => Slots.CopyTo(this, Count, array, index);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}

[DefinedIn(Persistent.Library)]
public static class ImmutableSortedSet
{
    public static ImmutableSortedSet<T> Create<T>() => ImmutableSortedSet<T>.Empty;
    public static ImmutableSortedSet<T> Create<T>(T item) => Create(new ReadOnlySpan<T>(in item));
    public static ImmutableSortedSet<T> Create<T>(params T[] items) => Create(string.Listed(items, nameof(items)));
    public static ImmutableSortedSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer) => ImmutableSortedSet<T>.Empty.WithComparer(comparer);
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params T[] items) => CreateRange(comparer, items);
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params ReadOnlySpan<T> items) => CreateRange(comparer, items.ToArray());
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, T item) => Create(comparer).Add(item);
    public static ImmutableSortedSet<T> CreateRange<T>(IEnumerable<T> items) => CreateRange(null, items);
    public static ImmutableSortedSet<T> CreateRange<T>(IComparer<T> comparer, IEnumerable<T> items) => Create(comparer).Union(items);
    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(this IEnumerable<TSource> source) => source.ToImmutableSortedSet(null);
    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        (source as ImmutableSortedSet<TSource>)?.WithComparer(comparer) ?? CreateRange(comparer, source);
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableSortedSet), nameof(ImmutableSortedSet.Create))]
public sealed class ImmutableSortedSet<T> : IImmutableSet<T>, ISet<T>, IReadOnlySet<T>, ICollection, IFixedSet<T>, IReadOnlyList<T>
{
    public static readonly ImmutableSortedSet<T> Empty = new(PersistentMap<T, Nothing>.Sorted(null));

    private readonly PersistentMap<T, Nothing> map;

    private ImmutableSortedSet(PersistentMap<T, Nothing> map) => this.map = map;

    private ImmutableSortedSet<T> With(PersistentMap<T, Nothing> changed) => changed.Root == map.Root ? this : new(changed);

    public int Count => map.Count;
    public bool IsEmpty => map.Root == null;
    public IComparer<T> KeyComparer => map.Order;
    public T this[int index] => (uint)index < (uint)Count ? map.Root.At(index).Item.Key : throw Errors.OutOfRange(nameof(index));
    public T Min => IsEmpty ? default : this[0];
    public T Max => IsEmpty ? default : this[Count - 1];
    public int IndexOf(T item) => map.Find(item, out int index) == null ? ~index : index;
    public IEnumerable<T> Reverse() => Enumerable.Range(1, Count).Select(distance => this[Count - distance]);
    public bool Contains(T value) => map.Contains(value);
    public bool TryGetValue(T equalValue, out T actualValue) => map.TryGetKey(equalValue, out actualValue);
    public ImmutableSortedSet<T> Add(T value) => With(map.Add(value));
    public ImmutableSortedSet<T> Remove(T value) => With(map.Remove(value));
    public ImmutableSortedSet<T> Clear() => With(map.Cleared);
    public ImmutableSortedSet<T> Union(IEnumerable<T> other) => With(map.Union(other));
    public ImmutableSortedSet<T> Except(IEnumerable<T> other) => With(map.Except(other));
    public ImmutableSortedSet<T> Intersect(IEnumerable<T> other) => With(map.Intersect(other));
    public ImmutableSortedSet<T> SymmetricExcept(IEnumerable<T> other) => With(map.SymmetricExcept(other));
    public bool IsSubsetOf(IEnumerable<T> other) => map.IsSubsetOf(other);
    public bool IsProperSubsetOf(IEnumerable<T> other) => map.IsProperSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => map.IsSupersetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => map.IsProperSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => map.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => map.SetEquals(other);

    public ImmutableSortedSet<T> WithComparer(IComparer<T> comparer)
    {
        var empty = PersistentMap<T, Nothing>.Sorted(comparer);
        return empty.Order == KeyComparer ? this : new(empty.Union(this));
    }

    public Enumerator GetEnumerator() => new(map.Root);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IImmutableSet<T> IImmutableSet<T>.Add(T value) => Add(value);
    IImmutableSet<T> IImmutableSet<T>.Remove(T value) => Remove(value);
    IImmutableSet<T> IImmutableSet<T>.Clear() => Clear();
    IImmutableSet<T> IImmutableSet<T>.Union(IEnumerable<T> other) => Union(other);
    IImmutableSet<T> IImmutableSet<T>.Except(IEnumerable<T> other) => Except(other);
    IImmutableSet<T> IImmutableSet<T>.Intersect(IEnumerable<T> other) => Intersect(other);
    IImmutableSet<T> IImmutableSet<T>.SymmetricExcept(IEnumerable<T> other) => SymmetricExcept(other);

    public struct Enumerator : IEnumerator<T>
    {
        private Tree<PersistentMap<T, Nothing>.Entry>.Walk walk;

        internal Enumerator(Tree<PersistentMap<T, Nothing>.Entry> root) => walk = new(root);

        public T Current => walk.Current.Key;
        object IEnumerator.Current => Current;
        public bool MoveNext() => walk.MoveNext();
        public void Reset() => walk.Reset();
        public void Dispose() { }
    }
}

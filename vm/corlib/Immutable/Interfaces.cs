// The interfaces of the immutable collections.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Collections.Immutable;

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableList), nameof(ImmutableList.Create))]
public interface IImmutableList<T> : IReadOnlyList<T>
{
    IImmutableList<T> Add(T value);
    IImmutableList<T> AddRange(IEnumerable<T> items);
    IImmutableList<T> Clear();
    int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer);
    int LastIndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer);
    IImmutableList<T> Insert(int index, T element);
    IImmutableList<T> InsertRange(int index, IEnumerable<T> items);
    IImmutableList<T> Remove(T value, IEqualityComparer<T> equalityComparer);
    IImmutableList<T> RemoveAll(Predicate<T> match);
    IImmutableList<T> RemoveAt(int index);
    IImmutableList<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer);
    IImmutableList<T> RemoveRange(int index, int count);
    IImmutableList<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer);
    IImmutableList<T> SetItem(int index, T value);
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableHashSet), nameof(ImmutableHashSet.Create))]
public interface IImmutableSet<T> : IReadOnlyCollection<T>
{
    IImmutableSet<T> Add(T value);
    IImmutableSet<T> Remove(T value);
    IImmutableSet<T> Clear();
    IImmutableSet<T> Union(IEnumerable<T> other);
    IImmutableSet<T> Except(IEnumerable<T> other);
    IImmutableSet<T> Intersect(IEnumerable<T> other);
    IImmutableSet<T> SymmetricExcept(IEnumerable<T> other);
    bool Contains(T value);
    bool TryGetValue(T equalValue, out T actualValue);
    bool IsSubsetOf(IEnumerable<T> other);
    bool IsProperSubsetOf(IEnumerable<T> other);
    bool IsSupersetOf(IEnumerable<T> other);
    bool IsProperSupersetOf(IEnumerable<T> other);
    bool Overlaps(IEnumerable<T> other);
    bool SetEquals(IEnumerable<T> other);
}

[DefinedIn(Persistent.Library)]
public interface IImmutableDictionary<TKey, TValue> : IReadOnlyDictionary<TKey, TValue>
{
    IImmutableDictionary<TKey, TValue> Add(TKey key, TValue value);
    IImmutableDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs);
    IImmutableDictionary<TKey, TValue> SetItem(TKey key, TValue value);
    IImmutableDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items);
    IImmutableDictionary<TKey, TValue> Remove(TKey key);
    IImmutableDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys);
    IImmutableDictionary<TKey, TValue> Clear();
    bool Contains(KeyValuePair<TKey, TValue> pair);
    bool TryGetKey(TKey equalKey, out TKey actualKey);
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableStack), nameof(ImmutableStack.Create))]
public interface IImmutableStack<T> : IEnumerable<T>
{
    bool IsEmpty { get; }
    T Peek();
    IImmutableStack<T> Push(T value);
    IImmutableStack<T> Pop();
    IImmutableStack<T> Clear();
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableQueue), nameof(ImmutableQueue.Create))]
public interface IImmutableQueue<T> : IEnumerable<T>
{
    bool IsEmpty { get; }
    T Peek();
    IImmutableQueue<T> Enqueue(T value);
    IImmutableQueue<T> Dequeue();
    IImmutableQueue<T> Clear();
}

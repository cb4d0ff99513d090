// The members that collections have only for the sake of their interfaces, written once as default implementations.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace Hoist;

internal interface IUntypedCollection : ICollection
{
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Slots.CopyBoxed(this, array, index);
}

internal interface IPairCollection<TKey, TValue> : IDictionary<TKey, TValue>
{
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.Key, pair.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) => Contains(pair) && Remove(pair.Key);
    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => Slots.CopyTo(this, Count, array, index);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.Key, out TValue value) && Defaults.Equal(value, pair.Value);
}

internal interface IUntypedDictionary<TKey, TValue> : IPairCollection<TKey, TValue>, IDictionary, IUntypedCollection
{
    private IDictionary<TKey, TValue> Typed => this;
    private bool Holds(object key) => Check.NotNull(key, nameof(key)) is TKey typed && ContainsKey(typed);

    ICollection IDictionary.Keys => (ICollection)Typed.Keys;
    ICollection IDictionary.Values => (ICollection)Typed.Values;
    bool IDictionary.IsReadOnly => Typed.IsReadOnly;
    bool IDictionary.IsFixedSize => Typed.IsReadOnly;
    bool IDictionary.Contains(object key) => Holds(key);
    void IDictionary.Clear() => Typed.Clear();
    void IDictionary.Add(object key, object value) => Typed.Add(Check.Cast<TKey>(key, nameof(key)), Check.Cast<TValue>(value, nameof(value)));
    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(Typed.GetEnumerator());

    void IDictionary.Remove(object key)
    {
        if (Holds(key))
            Typed.Remove((TKey)key);
    }

    object IDictionary.this[object key]
    {
        get => Holds(key) ? Typed[(TKey)key] : null;
        set => Typed[Check.Cast<TKey>(key, nameof(key))] = Check.Cast<TValue>(value, nameof(value));
    }
}

internal interface IUntypedList<T> : IList<T>, IList, IUntypedCollection
{
    private IList<T> Typed => this;

    bool IList.IsReadOnly => Typed.IsReadOnly;
    bool IList.IsFixedSize => Typed.IsReadOnly;
    bool IList.Contains(object value) => Check.Fits<T>(value) && Typed.Contains((T)value);
    int IList.IndexOf(object value) => Check.Fits<T>(value) ? Typed.IndexOf((T)value) : -1;
    void IList.Insert(int index, object value) => Typed.Insert(index, Check.Cast<T>(value, nameof(value)));
    void IList.RemoveAt(int index) => Typed.RemoveAt(index);
    void IList.Clear() => Typed.Clear();

    object IList.this[int index]
    {
        get => Typed[index];
        set => Typed[index] = Check.Cast<T>(value, nameof(value));
    }

    int IList.Add(object value)
    {
        Typed.Add(Check.Cast<T>(value, nameof(value)));
        return Typed.Count - 1;
    }

    void IList.Remove(object value)
    {
        if (Check.Fits<T>(value))
            Typed.Remove((T)value);
    }
}

// A collection that cannot be changed through its interfaces.
internal interface IFixedCollection<T> : ICollection<T>, IUntypedCollection
{
    private ICollection<T> Typed => this;
    Exception Refusal => new NotSupportedException();

    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T item) => throw Refusal;
    bool ICollection<T>.Remove(T item) => throw Refusal;
    void ICollection<T>.Clear() => throw Refusal;
    void ICollection<T>.CopyTo(T[] array, int index) => Slots.CopyTo(this, Typed.Count, array, index);
}

internal interface IFixedList<T> : IFixedCollection<T>, IUntypedList<T>, IReadOnlyList<T>
{
    void IList<T>.Insert(int index, T item) => throw Refusal;
    void IList<T>.RemoveAt(int index) => throw Refusal;

    T IList<T>.this[int index]
    {
        get => ((IReadOnlyList<T>)this)[index];
        set => throw Refusal;
    }
}

internal interface IFixedSet<T> : IFixedCollection<T>, ISet<T>, IReadOnlySet<T>
{
    bool ISet<T>.Add(T item) => throw Refusal;
    void ISet<T>.UnionWith(IEnumerable<T> other) => throw Refusal;
    void ISet<T>.IntersectWith(IEnumerable<T> other) => throw Refusal;
    void ISet<T>.ExceptWith(IEnumerable<T> other) => throw Refusal;
    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => throw Refusal;
}

internal interface IFixedDictionary<TKey, TValue> : IUntypedDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    private IReadOnlyDictionary<TKey, TValue> Readable => this;
    Exception Refusal => new NotSupportedException();

    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw Refusal;
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Refusal;
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Refusal;
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Slots.AsCollection(Readable.Keys);
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Slots.AsCollection(Readable.Values);

    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => Readable[key];
        set => throw Refusal;
    }
}

internal sealed class FixedView<T>(IList<T> items, string refusal) : ReadOnlyCollection<T>(items), IFixedList<T>
{
    Exception IFixedCollection<T>.Refusal => new NotSupportedException(refusal);
}

internal sealed class EntryEnumerator<TKey, TValue> : IDictionaryEnumerator
{
    private readonly IEnumerator<KeyValuePair<TKey, TValue>> pairs;

    public EntryEnumerator(IEnumerator<KeyValuePair<TKey, TValue>> pairs) => this.pairs = pairs;
    public object Key => pairs.Current.Key;
    public object Value => pairs.Current.Value;
    public DictionaryEntry Entry => new DictionaryEntry(Key, Value);
    public object Current => Entry;
    public bool MoveNext() => pairs.MoveNext();
    public void Reset() => pairs.Reset();
}

// The generic interfaces of one-dimensional arrays. The VM calls these methods with the array as `this`.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Hoist;

internal sealed class ArrayInterfaces<T> : IList<T>, IReadOnlyList<T>
{
    private ArrayInterfaces() { }

    private T[] Items => Unsafe.As<T[]>(this);

    public int Count => Items.Length;

    public bool IsReadOnly => true;

    public T this[int index]
    {
        get
        {
            CheckIndex(index);
            return Items[index];
        }
        set
        {
            CheckIndex(index);
            Items[index] = value;
        }
    }

    private void CheckIndex(int index)
    {
        if ((uint)index >= (uint)Items.Length)
            Throw.IndexMustBeLess(nameof(index));
    }

    public IEnumerator<T> GetEnumerator() => new VectorEnumerator<T>(Items);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public bool Contains(T item) => Array.IndexOf(Items, item) >= 0;
    public int IndexOf(T item) => Array.IndexOf(Items, item);
    public void CopyTo(T[] array, int arrayIndex) => Array.Copy(Items, 0, array, arrayIndex, Items.Length);

    public void Add(T item) => throw Array.FixedSize();
    public void Insert(int index, T item) => throw Array.FixedSize();
    public bool Remove(T item) => throw Array.FixedSize();
    public void RemoveAt(int index) => throw Array.FixedSize();
    public void Clear() => Throw.NotSupported("Collection is read-only.");
}

internal sealed class VectorEnumerator<T> : IEnumerator<T>
{
    private readonly T[] _items;
    private int _index = -1;

    internal VectorEnumerator(T[] items) => _items = items;

    public T Current
    {
        get
        {
            if ((uint)_index >= (uint)_items.Length)
                ArrayEnumerator.ThrowNoCurrent(_index);
            return _items[_index];
        }
    }

    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        int next = _index + 1;
        if (next > _items.Length)
            return false;
        _index = next;
        return next < _items.Length;
    }

    public void Reset() => _index = -1;

    public void Dispose() { }
}

internal sealed class ArrayEnumerator : IEnumerator
{
    private readonly Array _array;
    private int _index = -1;

    internal ArrayEnumerator(Array array) => _array = array;

    public object Current
    {
        get
        {
            if ((uint)_index >= (uint)_array.Length)
                ThrowNoCurrent(_index);
            return Native.ArrayGet(_array, _index);
        }
    }

    public bool MoveNext() => _index < _array.Length && ++_index < _array.Length;

    public void Reset() => _index = -1;

    internal static void ThrowNoCurrent(int index)
    {
        if (index < 0)
            Throw.EnumerationNotStarted();
        Throw.EnumerationEnded();
    }
}

// Parts of arrays and strings that, unlike spans, can be stored anywhere.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Hoist;

namespace System;

public readonly struct ReadOnlyMemory<T> : IEquatable<ReadOnlyMemory<T>>
{
    // A T[], a string when T is char, or null.
    internal readonly object _owner;
    internal readonly int _start;
    private readonly int _length;

    public ReadOnlyMemory(T[] array) : this((object)array, 0, array == null ? 0 : array.Length) { }

    public ReadOnlyMemory(T[] array, int start, int length) => this = new ReadOnlyMemory<T>(array).Slice(start, length);

    internal ReadOnlyMemory(object owner, int start, int length)
    {
        _owner = owner;
        _start = start;
        _length = length;
    }

    public static ReadOnlyMemory<T> Empty => default(ReadOnlyMemory<T>);

    public int Length => _length;
    public bool IsEmpty => _length == 0;

    public ReadOnlySpan<T> Span
    {
        get
        {
            if (typeof(T) == typeof(char) && _owner is string text)
                return new ReadOnlySpan<T>(ref Unsafe.As<char, T>(ref text.At(_start)), _length);
            return new ReadOnlySpan<T>(Unsafe.As<T[]>(_owner), _start, _length);
        }
    }

    public ReadOnlyMemory<T> Slice(int start) => Slice(start, _length - start);

    public ReadOnlyMemory<T> Slice(int start, int length)
    {
        if (!Runs.InRange(start, length, _length))
            Throw.OutOfRange(nameof(start));
        return new ReadOnlyMemory<T>(_owner, _start + start, length);
    }

    public void CopyTo(Memory<T> destination) => Span.CopyTo(destination.Span);
    public bool TryCopyTo(Memory<T> destination) => Span.TryCopyTo(destination.Span);
    public T[] ToArray() => Span.ToArray();

    public bool Equals(ReadOnlyMemory<T> other) => _owner == other._owner && _start == other._start && _length == other._length;
    public override bool Equals(object obj) =>
        obj is ReadOnlyMemory<T> other ? Equals(other) : obj is Memory<T> memory && Equals(memory._items);
    public override int GetHashCode() => HashCode.Combine(RuntimeHelpers.GetHashCode(_owner), _start, _length);
    public override string ToString() => Span.Describe("System.ReadOnlyMemory<");

    public static implicit operator ReadOnlyMemory<T>(T[] array) => new ReadOnlyMemory<T>(array);

    public static implicit operator ReadOnlyMemory<T>(ArraySegment<T> segment) =>
        new ReadOnlyMemory<T>(segment.Array, segment.Offset, segment.Count);
}

public readonly struct Memory<T> : IEquatable<Memory<T>>
{
    internal readonly ReadOnlyMemory<T> _items;

    public Memory(T[] array)
    {
        if (array != null && !Runs.IsExactArray(array))
            Throw.ArrayTypeMismatch();
        _items = new ReadOnlyMemory<T>(array);
    }

    public Memory(T[] array, int start, int length) => this = new Memory<T>(array).Slice(start, length);

    private Memory(ReadOnlyMemory<T> items) => _items = items;

    public static Memory<T> Empty => default(Memory<T>);

    public int Length => _items.Length;
    public bool IsEmpty => _items.IsEmpty;
    public Span<T> Span => new Span<T>(Unsafe.As<T[]>(_items._owner), _items._start, _items.Length);

    public Memory<T> Slice(int start) => new Memory<T>(_items.Slice(start));
    public Memory<T> Slice(int start, int length) => new Memory<T>(_items.Slice(start, length));
    public void CopyTo(Memory<T> destination) => _items.CopyTo(destination);
    public bool TryCopyTo(Memory<T> destination) => _items.TryCopyTo(destination);
    public T[] ToArray() => _items.ToArray();

    public bool Equals(Memory<T> other) => _items.Equals(other._items);
    public override bool Equals(object obj) => _items.Equals(obj);
    public override int GetHashCode() => _items.GetHashCode();
    public override string ToString() => _items.Span.Describe("System.Memory<");

    public static implicit operator Memory<T>(T[] array) => new Memory<T>(array);
    public static implicit operator Memory<T>(ArraySegment<T> segment) =>
        new Memory<T>(segment.Array, segment.Offset, segment.Count);
    public static implicit operator ReadOnlyMemory<T>(Memory<T> memory) => memory._items;
}

public readonly struct ArraySegment<T> : IList<T>, IReadOnlyList<T>
{
    private readonly T[] _array;
    private readonly int _offset;
    private readonly int _count;

    public ArraySegment(T[] array) : this(array, 0, array == null ? 0 : array.Length) { }

    public ArraySegment(T[] array, int offset, int count)
    {
        Throw.IfNull(array, nameof(array));
        if (offset < 0 || count < 0)
            Throw.NeedNonNegative(offset < 0 ? nameof(offset) : nameof(count));
        if (!Runs.InRange(offset, count, array.Length))
            Throw.InvalidOffsetAndLength();
        _array = array;
        _offset = offset;
        _count = count;
    }

    public static ArraySegment<T> Empty => new ArraySegment<T>(System.Array.Empty<T>());

    public T[] Array => _array;
    public int Offset => _offset;
    public int Count => _count;

    private T[] Items
    {
        get
        {
            if (_array == null)
                Throw.InvalidOperation("The underlying array is null.");
            return _array;
        }
    }

    public T this[int index]
    {
        get => _array[Place(index)];
        set => _array[Place(index)] = value;
    }

    private int Place(int index)
    {
        if ((uint)index >= (uint)_count)
            Throw.IndexMustBeLess(nameof(index));
        return _offset + index;
    }

    public ArraySegment<T> Slice(int index) => Slice(index, _count - index);

    public ArraySegment<T> Slice(int index, int count)
    {
        if (!Runs.InRange(index, count, _count))
            Throw.IndexMustBeLessOrEqual(nameof(index));
        return new ArraySegment<T>(Items, _offset + index, count);
    }

    public T[] ToArray() => new ReadOnlySpan<T>(Items, _offset, _count).ToArray();
    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) =>
        System.Array.Copy(Items, _offset, destination, destinationIndex, _count);

    public void CopyTo(ArraySegment<T> destination)
    {
        if (_count > destination._count)
            Throw.DestinationTooShort();
        CopyTo(destination.Items, destination._offset);
    }

    public Enumerator GetEnumerator() => new Enumerator(Items, _offset, _count);

    public bool Equals(ArraySegment<T> obj) => _array == obj._array && _offset == obj._offset && _count == obj._count;
    public override bool Equals(object obj) => obj is ArraySegment<T> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(RuntimeHelpers.GetHashCode(_array), _offset, _count);

    public static bool operator ==(ArraySegment<T> a, ArraySegment<T> b) => a.Equals(b);
    public static bool operator !=(ArraySegment<T> a, ArraySegment<T> b) => !a.Equals(b);
    public static implicit operator ArraySegment<T>(T[] array) =>
        array == null ? default(ArraySegment<T>) : new ArraySegment<T>(array);

    bool ICollection<T>.IsReadOnly => true;
    int IList<T>.IndexOf(T item) => Math.Max(System.Array.IndexOf(Items, item, _offset, _count) - _offset, -1);
    bool ICollection<T>.Contains(T item) => System.Array.IndexOf(Items, item, _offset, _count) >= 0;
    void IList<T>.Insert(int index, T item) => throw new NotSupportedException();
    void IList<T>.RemoveAt(int index) => throw new NotSupportedException();
    void ICollection<T>.Add(T item) => throw new NotSupportedException();
    void ICollection<T>.Clear() => throw new NotSupportedException();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly T[] _array;
        private readonly int _offset;
        private readonly int _count;
        private int _index;

        internal Enumerator(T[] array, int offset, int count)
        {
            _array = array;
            _offset = offset;
            _count = count;
            _index = -1;
        }

        public T Current
        {
            get
            {
                if ((uint)_index >= (uint)_count)
                    ArrayEnumerator.ThrowNoCurrent(_index);
                return _array[_offset + _index];
            }
        }

        object IEnumerator.Current => Current;

        public bool MoveNext() => _index < _count && ++_index < _count;
        void IEnumerator.Reset() => _index = -1;
        public void Dispose() { }
    }
}

// Spans: a reference and a length. The VM relies on the two fields.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hoist;

namespace System;

public readonly ref struct Span<T>
{
    internal readonly ref T _reference;
    private readonly int _length;

    public Span(T[] array)
    {
        if (array == null)
        {
            this = default(Span<T>);
            return;
        }
        if (!Runs.IsExactArray(array))
            Throw.ArrayTypeMismatch();
        _reference = ref MemoryMarshal.GetArrayDataReference(array);
        _length = array.Length;
    }

    public Span(T[] array, int start, int length) => this = new Span<T>(array).Slice(start, length);

    public Span(ref T reference)
    {
        Throw.IfNullReference(in reference);
        _reference = ref reference;
        _length = 1;
    }

    internal Span(ref T reference, int length)
    {
        _reference = ref reference;
        _length = length;
    }

    public static Span<T> Empty => default(Span<T>);

    public int Length => _length;
    public bool IsEmpty => _length == 0;

    public ref T this[int index]
    {
        get
        {
            if ((uint)index >= (uint)_length)
                Throw.IndexOutOfRange();
            return ref Unsafe.Add(ref _reference, index);
        }
    }

    public Span<T> Slice(int start)
    {
        if ((uint)start > (uint)_length)
            Throw.OutOfRange();
        return new Span<T>(ref Unsafe.Add(ref _reference, start), _length - start);
    }

    public Span<T> Slice(int start, int length)
    {
        if (!Runs.InRange(start, length, _length))
            Throw.OutOfRange();
        return new Span<T>(ref Unsafe.Add(ref _reference, start), length);
    }

    internal ReadOnlySpan<T> ReadOnly => new ReadOnlySpan<T>(ref _reference, _length);

    public void Clear() => Runs.Clear(ref _reference, _length);
    public void Fill(T value) => Runs.Fill(ref _reference, _length, value);
    public void CopyTo(Span<T> destination) => ReadOnly.CopyTo(destination);
    public bool TryCopyTo(Span<T> destination) => ReadOnly.TryCopyTo(destination);
    public T[] ToArray() => ReadOnly.ToArray();
    public Enumerator GetEnumerator() => new Enumerator(this);

    public override string ToString() => ReadOnly.Describe("System.Span<");

    public override bool Equals(object obj) =>
        throw new NotSupportedException("Equals() on Span and ReadOnlySpan is not supported. Use operator== instead.");

    public override int GetHashCode() =>
        throw new NotSupportedException("GetHashCode() on Span and ReadOnlySpan is not supported.");

    public static bool operator ==(Span<T> left, Span<T> right) => left.ReadOnly == right.ReadOnly;
    public static bool operator !=(Span<T> left, Span<T> right) => !(left == right);

    public static implicit operator Span<T>(T[] array) => new Span<T>(array);
    public static implicit operator Span<T>(ArraySegment<T> segment) => new Span<T>(segment.Array, segment.Offset, segment.Count);
    public static implicit operator ReadOnlySpan<T>(Span<T> span) => span.ReadOnly;

    public ref struct Enumerator
    {
        private readonly Span<T> _span;
        private int _index;

        internal Enumerator(Span<T> span)
        {
            _span = span;
            _index = -1;
        }

        public ref T Current => ref _span[_index];

        public bool MoveNext()
        {
            if (_index + 1 >= _span.Length)
                return false;
            _index++;
            return true;
        }
    }
}

public readonly ref struct ReadOnlySpan<T>
{
    internal readonly ref T _reference;
    private readonly int _length;

    public ReadOnlySpan(T[] array)
    {
        if (array == null)
        {
            this = default(ReadOnlySpan<T>);
            return;
        }
        _reference = ref MemoryMarshal.GetArrayDataReference(array);
        _length = array.Length;
    }

    public ReadOnlySpan(T[] array, int start, int length) => this = new ReadOnlySpan<T>(array).Slice(start, length);

    public ReadOnlySpan(ref readonly T reference)
    {
        Throw.IfNullReference(in reference);
        _reference = ref Unsafe.AsRef(in reference);
        _length = 1;
    }

    internal ReadOnlySpan(ref T reference, int length)
    {
        _reference = ref reference;
        _length = length;
    }

    public static ReadOnlySpan<T> Empty => default(ReadOnlySpan<T>);

    public int Length => _length;
    public bool IsEmpty => _length == 0;

    public ref readonly T this[int index]
    {
        get
        {
            if ((uint)index >= (uint)_length)
                Throw.IndexOutOfRange();
            return ref Unsafe.Add(ref _reference, index);
        }
    }

    public ReadOnlySpan<T> Slice(int start)
    {
        if ((uint)start > (uint)_length)
            Throw.OutOfRange();
        return new ReadOnlySpan<T>(ref Unsafe.Add(ref _reference, start), _length - start);
    }

    public ReadOnlySpan<T> Slice(int start, int length)
    {
        if (!Runs.InRange(start, length, _length))
            Throw.OutOfRange();
        return new ReadOnlySpan<T>(ref Unsafe.Add(ref _reference, start), length);
    }

    public static ReadOnlySpan<T> CastUp<TDerived>(ReadOnlySpan<TDerived> items) where TDerived : class, T =>
        new ReadOnlySpan<T>(ref Unsafe.As<TDerived, T>(ref items._reference), items.Length);

    public void CopyTo(Span<T> destination)
    {
        if (!TryCopyTo(destination))
            Throw.DestinationTooShort();
    }

    public bool TryCopyTo(Span<T> destination)
    {
        if (_length > destination.Length)
            return false;
        Runs.Move(ref destination._reference, ref _reference, _length);
        return true;
    }

    public T[] ToArray()
    {
        if (_length == 0)
            return Array.Empty<T>();
        T[] array = new T[_length];
        Runs.Move(ref MemoryMarshal.GetArrayDataReference(array), ref _reference, _length);
        return array;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);

    public override string ToString() => Describe("System.ReadOnlySpan<");

    internal string Describe(string prefix)
    {
        if (typeof(T) == typeof(char))
            return string.FromChars(ref Unsafe.As<T, char>(ref _reference), _length);
        return prefix + typeof(T).Name + ">[" + _length.ToString() + "]";
    }

    public override bool Equals(object obj) => default(Span<T>).Equals(obj);

    public override int GetHashCode() => default(Span<T>).GetHashCode();

    public static bool operator ==(ReadOnlySpan<T> left, ReadOnlySpan<T> right) =>
        left._length == right._length && Unsafe.AreSame(ref left._reference, ref right._reference);

    public static bool operator !=(ReadOnlySpan<T> left, ReadOnlySpan<T> right) => !(left == right);

    public static implicit operator ReadOnlySpan<T>(T[] array) => new ReadOnlySpan<T>(array);

    public static implicit operator ReadOnlySpan<T>(ArraySegment<T> segment) =>
        new ReadOnlySpan<T>(segment.Array, segment.Offset, segment.Count);

    public ref struct Enumerator
    {
        private readonly ReadOnlySpan<T> _span;
        private int _index;

        internal Enumerator(ReadOnlySpan<T> span)
        {
            _span = span;
            _index = -1;
        }

        public ref readonly T Current => ref _span[_index];

        public bool MoveNext()
        {
            if (_index + 1 >= _span.Length)
                return false;
            _index++;
            return true;
        }
    }
}

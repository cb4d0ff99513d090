// Arrays of any element type and rank: shape, boxed elements, copying and the non-generic interfaces.
using System.Collections;
using System.Collections.ObjectModel;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hoist;

namespace System;

public abstract partial class Array : ICloneable, IList, IStructuralComparable, IStructuralEquatable
{
    private const int MaxRank = 32;

    private readonly int _length;

    private protected Array() { }

    public static int MaxLength => 0x7FFFFFC7;

    public int Length => _length;
    public long LongLength => _length;
    public int Rank => Native.TypeRank(Intrinsics.TypeHandleOf(this));
    public bool IsFixedSize => true;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    internal RuntimeType ElementType => Hoist.Runtime.TypeFromHandle(Native.TypeElement(Intrinsics.TypeHandleOf(this)));

    private int FirstIndex => Native.ArrayLowerBound(this, 0);

    public int GetLength(int dimension) => Native.ArrayDimensionLength(this, CheckDimension(dimension));
    public long GetLongLength(int dimension) => GetLength(dimension);
    public int GetLowerBound(int dimension) => Native.ArrayLowerBound(this, CheckDimension(dimension));
    public int GetUpperBound(int dimension) => GetLowerBound(dimension) + GetLength(dimension) - 1;

    private int CheckDimension(int dimension)
    {
        if ((uint)dimension >= (uint)Rank)
            throw new IndexOutOfRangeException("Array does not have that many dimensions.");
        return dimension;
    }

    // Creation

    private static class EmptyArray<T>
    {
        internal static readonly T[] Value = new T[0];
    }

    public static T[] Empty<T>() => EmptyArray<T>.Value;

    public static Array CreateInstance(Type elementType, int length)
    {
        Throw.IfNegative(length, nameof(length));
        return CreateInstance(elementType, new int[] { length });
    }

    public static Array CreateInstance(Type elementType, int length1, int length2) =>
        CreateInstance(elementType, new int[] { length1, length2 });

    public static Array CreateInstance(Type elementType, int length1, int length2, int length3) =>
        CreateInstance(elementType, new int[] { length1, length2, length3 });

    public static Array CreateInstance(Type elementType, params long[] lengths) =>
        CreateInstance(elementType, Narrow(lengths, nameof(lengths)));

    public static Array CreateInstance(Type elementType, params int[] lengths)
    {
        Throw.IfNull(lengths, nameof(lengths));
        return CreateInstance(elementType, lengths, new int[lengths.Length]);
    }

    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds)
    {
        Throw.IfNull(elementType, nameof(elementType));
        Throw.IfNull(lengths, nameof(lengths));
        Throw.IfNull(lowerBounds, nameof(lowerBounds));
        if (lengths.Length != lowerBounds.Length)
            Throw.Argument("Number of lengths and lowerBounds must match.");
        if (lengths.Length == 0)
            Throw.Argument("Must provide at least one rank.");
        for (int i = 0; i < lengths.Length; i++)
        {
            if (lengths[i] < 0)
                Throw.NeedNonNegative("lengths[" + i.ToString() + "]");
            if ((long)lowerBounds[i] + lengths[i] - 1 > int.MaxValue)
                Throw.OutOfRange(null, "Higher indices will exceed Int32.MaxValue because of large lower bound and/or length.");
        }
        bool isVector = lengths.Length == 1 && lowerBounds[0] == 0;
        int type = 0;
        if (lengths.Length <= MaxRank && !elementType.ContainsGenericParameters)
            type = Native.ArrayTypeOf(elementType.Handle, isVector ? 0 : lengths.Length);
        if (type == 0)
            Throw.NotSupported("Type is not supported.");
        return (Array)Hoist.Runtime.Allocated(
            isVector ? Native.AllocateVector(type, lengths[0]) : Native.AllocateArray(type, lengths, lowerBounds));
    }

    public object Clone() => MemberwiseClone();

    public static void Resize<T>(ref T[] array, int newSize)
    {
        if (newSize < 0)
            Throw.NeedNonNegative(nameof(newSize));
        T[] old = array;
        if (old != null && old.Length == newSize)
            return;
        T[] resized = new T[newSize];
        if (old != null)
            Runs.CopyStart(old, resized, newSize);
        array = resized;
    }

    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array)
    {
        Throw.IfNull(array, nameof(array));
        return new ReadOnlyCollection<T>(array);
    }

    // Boxed elements

    public object GetValue(int index) => Native.ArrayGet(this, Flatten(index));
    public object GetValue(int index1, int index2) => Native.ArrayGet(this, Flatten(index1, index2));
    public object GetValue(int index1, int index2, int index3) => Native.ArrayGet(this, Flatten(index1, index2, index3));
    public object GetValue(params int[] indices) => Native.ArrayGet(this, Flatten(indices));
    public object GetValue(long index) => GetValue(Narrow(index, nameof(index)));
    public object GetValue(long index1, long index2) => GetValue(new long[] { index1, index2 });
    public object GetValue(long index1, long index2, long index3) => GetValue(new long[] { index1, index2, index3 });
    public object GetValue(params long[] indices) => GetValue(Narrow(indices, nameof(indices)));

    public void SetValue(object value, int index) => Store(Flatten(index), value);
    public void SetValue(object value, int index1, int index2) => Store(Flatten(index1, index2), value);
    public void SetValue(object value, int index1, int index2, int index3) => Store(Flatten(index1, index2, index3), value);
    public void SetValue(object value, params int[] indices) => Store(Flatten(indices), value);
    public void SetValue(object value, long index) => SetValue(value, Narrow(index, nameof(index)));
    public void SetValue(object value, long index1, long index2) => SetValue(value, new long[] { index1, index2 });
    public void SetValue(object value, long index1, long index2, long index3) =>
        SetValue(value, new long[] { index1, index2, index3 });
    public void SetValue(object value, params long[] indices) => SetValue(value, Narrow(indices, nameof(indices)));

    private int Flatten(int index)
    {
        if (Rank != 1)
            Throw.Argument("Array was not a one-dimensional array.");
        return Offset(0, 0, index);
    }

    private int Flatten(int index1, int index2)
    {
        if (Rank != 2)
            Throw.Argument("Array was not a two-dimensional array.");
        return Offset(Offset(0, 0, index1), 1, index2);
    }

    private int Flatten(int index1, int index2, int index3)
    {
        if (Rank != 3)
            Throw.Argument("Array was not a three-dimensional array.");
        return Offset(Offset(Offset(0, 0, index1), 1, index2), 2, index3);
    }

    private int Flatten(int[] indices)
    {
        Throw.IfNull(indices, nameof(indices));
        if (Rank != indices.Length)
            Throw.Argument("Indices length does not match the array rank.");
        int offset = 0;
        for (int i = 0; i < indices.Length; i++)
            offset = Offset(offset, i, indices[i]);
        return offset;
    }

    private int Offset(int outer, int dimension, int index)
    {
        int length = Native.ArrayDimensionLength(this, dimension);
        index -= Native.ArrayLowerBound(this, dimension);
        if ((uint)index >= (uint)length)
            Throw.IndexOutOfRange();
        return outer * length + index;
    }

    private void Store(int offset, object value)
    {
        if (Native.ArraySet(this, offset, value))
            return;
        RuntimeType element = ElementType;
        if (!element.IsPrimitive || Primitives.CodeOf(value.GetType()) == TypeCode.Object || value is string)
            throw new InvalidCastException("Object cannot be stored in an array of this type.");
        if (!Primitives.Widens(value.GetType(), element))
        {
            Throw.Argument("Cannot widen from source type to target type either because the source type is a not a " +
                "primitive type or the conversion cannot be accomplished.");
        }
        Native.ArraySet(this, offset, Primitives.Widen(value, element));
    }

    private static int Narrow(long value, string name)
    {
        if (value != (int)value)
            Throw.OutOfRange(name, "Arrays larger than 2GB are not supported.");
        return (int)value;
    }

    private static int[] Narrow(long[] values, string name)
    {
        Throw.IfNull(values, name);
        int[] narrowed = new int[values.Length];
        for (int i = 0; i < values.Length; i++)
            narrowed[i] = Narrow(values[i], "index");
        return narrowed;
    }

    // Copying and clearing

    public static void Copy(Array sourceArray, Array destinationArray, int length)
    {
        if (Native.CopyVector(sourceArray, 0, destinationArray, 0, length))
            return;
        Throw.IfNull(sourceArray, nameof(sourceArray));
        Throw.IfNull(destinationArray, nameof(destinationArray));
        Copy(sourceArray, sourceArray.FirstIndex, destinationArray, destinationArray.FirstIndex, length);
    }

    public static void Copy(Array sourceArray, Array destinationArray, long length) =>
        Copy(sourceArray, destinationArray, Narrow(length, nameof(length)));

    public static void Copy(Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
        Copy(sourceArray, Narrow(sourceIndex, nameof(sourceIndex)), destinationArray,
            Narrow(destinationIndex, nameof(destinationIndex)), Narrow(length, nameof(length)));

    public static void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        if (!Native.CopyVector(sourceArray, sourceIndex, destinationArray, destinationIndex, length))
            CopyChecked(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
    }

    private static void CopyChecked(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        Throw.IfNull(sourceArray, nameof(sourceArray));
        Throw.IfNull(destinationArray, nameof(destinationArray));
        if (sourceArray.Rank != destinationArray.Rank)
            throw new RankException("The specified arrays must have the same number of dimensions.");
        Throw.IfNegative(length, nameof(length));
        Throw.IfLessThan(sourceIndex, sourceArray.FirstIndex, nameof(sourceIndex));
        sourceIndex -= sourceArray.FirstIndex;
        if (!Runs.InRange(sourceIndex, length, sourceArray._length))
        {
            Throw.Argument("Source array was not long enough. Check the source index, length, and the array's lower bounds.",
                nameof(sourceArray));
        }
        Throw.IfLessThan(destinationIndex, destinationArray.FirstIndex, nameof(destinationIndex));
        destinationIndex -= destinationArray.FirstIndex;
        if (!Runs.InRange(destinationIndex, length, destinationArray._length))
        {
            Throw.Argument("Destination array was not long enough. Check the destination index, length, and the array's " +
                "lower bounds.", nameof(destinationArray));
        }
        if (!Native.ArrayCopy(sourceArray, sourceIndex, destinationArray, destinationIndex, length))
            CopyConverting(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
    }

    // Boxes, unboxes, casts or widens each element.
    private static void CopyConverting(Array source, int sourceIndex, Array target, int targetIndex, int length)
    {
        RuntimeType from = source.ElementType, to = target.ElementType;
        bool widens = Primitives.Widens(from, to);
        bool mayCast = !from.IsValueType && !to.IsValueType && (from.IsInterface || to.IsInterface);
        bool related = !(from.IsValueType && to.IsValueType) && (to.IsAssignableFrom(from) || from.IsAssignableFrom(to));
        if (!widens && !mayCast && !related)
            throw new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
        bool takesNull = !to.IsValueType || Nullable.GetUnderlyingType(to) != null;
        for (int i = 0; i < length; i++)
        {
            object item = Native.ArrayGet(source, sourceIndex + i);
            if (widens)
                item = Primitives.Widen(item, to);
            if ((item == null && !takesNull) || !Native.ArraySet(target, targetIndex + i, item))
            {
                if (!to.IsValueType)
                    throw Hoist.Runtime.CreateFault((int)Fault.InvalidCast, Intrinsics.TypeHandleOf(item), to.Handle);
                throw new InvalidCastException(
                    "At least one element in the source array could not be cast down to the destination array type.");
            }
        }
    }

    public static void ConstrainedCopy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex,
        int length)
    {
        if (sourceArray != null && destinationArray != null && !Native.ArrayCopy(sourceArray, 0, destinationArray, 0, 0))
        {
            throw new ArrayTypeMismatchException("Array.ConstrainedCopy will only work on array types that are provably " +
                "compatible, without any form of boxing, unboxing, widening, or casting of each array element.  Change the " +
                "array types (i.e., copy a Derived[] to a Base[]), or use a mitigation strategy in the CER for Array.Copy's " +
                "less powerful reliability contract, such as cloning the array or throwing away the potentially corrupt " +
                "destination array.");
        }
        Copy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
    }

    public void CopyTo(Array array, int index)
    {
        if (Native.CopyVector(this, 0, array, index, _length))
            return;
        if (array != null && array.Rank != 1)
            Throw.Argument("Only single dimensional arrays are supported for the requested action.");
        Copy(this, FirstIndex, array, index, _length);
    }

    public void CopyTo(Array array, long index) => CopyTo(array, Narrow(index, nameof(index)));

    public static void Clear(Array array)
    {
        Throw.IfNull(array, nameof(array));
        Native.ArrayClear(array, 0, array._length);
    }

    public static void Clear(Array array, int index, int length)
    {
        Throw.IfNull(array, nameof(array));
        index -= array.FirstIndex;
        if (!Runs.InRange(index, length, array._length))
            Throw.IndexOutOfRange();
        Native.ArrayClear(array, index, length);
    }

    public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, LengthOf(array));

    public static void Fill<T>(T[] array, T value, int startIndex, int count)
    {
        CheckSearchRange(array, startIndex, count);
        if (count > 0)
            array[startIndex] = value; // checks that the array can hold it
        Part(array, startIndex, count).Fill(value);
    }

    private static int LengthOf(Array array)
    {
        Throw.IfNull(array, nameof(array));
        return array._length;
    }

    // A span that may be reordered even if the array's element type is derived from T.
    private static Span<T> Part<T>(T[] array, int index, int length) =>
        new Span<T>(ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(array), index), length);

    // Interfaces

    public IEnumerator GetEnumerator() => new ArrayEnumerator(this);

    internal static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");

    int ICollection.Count => _length;

    object IList.this[int index]
    {
        get => GetValue(index);
        set => SetValue(value, index);
    }

    int IList.Add(object value) => throw FixedSize();
    void IList.Insert(int index, object value) => throw FixedSize();
    void IList.Remove(object value) => throw FixedSize();
    void IList.RemoveAt(int index) => throw FixedSize();
    void IList.Clear() => Clear(this);
    bool IList.Contains(object value) => IndexOf(this, value) >= FirstIndex;
    int IList.IndexOf(object value) => IndexOf(this, value);

    int IStructuralComparable.CompareTo(object other, IComparer comparer)
    {
        if (other == null)
            return 1;
        Array array = other as Array;
        if (array == null || array._length != _length)
            Throw.Argument("The object is not an array with the same number of elements as the array to compare it to.",
                nameof(other));
        int order = 0;
        for (int i = 0; i < _length && order == 0; i++)
            order = comparer.Compare(GetValue(i), array.GetValue(i));
        return order;
    }

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer)
    {
        if (other == this)
            return true;
        Array array = other as Array;
        if (array == null || array._length != _length)
            return false;
        for (int i = 0; i < _length; i++)
        {
            if (!comparer.Equals(GetValue(i), array.GetValue(i)))
                return false;
        }
        return true;
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer)
    {
        Throw.IfNull(comparer, nameof(comparer));
        int hash = 0;
        for (int i = 0; i < _length; i++)
            hash = HashCode.Mix(hash, comparer.GetHashCode(GetValue(i)));
        return hash;
    }
}

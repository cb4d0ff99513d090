// Arrays of primitives, seen as bytes.
using System.Runtime.CompilerServices;
using Hoist;

namespace System;

public static class Buffer
{
    public static int ByteLength(Array array) => ByteLength(array, nameof(array));

    private static int ByteLength(Array array, string name)
    {
        Throw.IfNull(array, name);
        int size = Primitives.SizeOf(array.ElementType.Handle);
        if (size == 0)
            Throw.Argument("Object must be an array of primitives.", name);
        return checked(size * array.Length);
    }

    public static byte GetByte(Array array, int index) => ByteAt(array, index);
    public static void SetByte(Array array, int index, byte value) => ByteAt(array, index) = value;

    private static ref byte ByteAt(Array array, int index)
    {
        if ((uint)index >= (uint)ByteLength(array))
            Throw.OutOfRange(nameof(index));
        return ref Unsafe.Add(ref Native.ArrayData(array), index);
    }

    public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
    {
        int sourceSize = ByteLength(src, nameof(src)), targetSize = ByteLength(dst, nameof(dst));
        Throw.IfNegative(srcOffset, nameof(srcOffset));
        Throw.IfNegative(dstOffset, nameof(dstOffset));
        Throw.IfNegative(count, nameof(count));
        if (!Runs.InRange(srcOffset, count, sourceSize) || !Runs.InRange(dstOffset, count, targetSize))
            Throw.InvalidOffsetAndLength();
        Native.MoveBytes(ref Unsafe.Add(ref Native.ArrayData(dst), dstOffset),
            ref Unsafe.Add(ref Native.ArrayData(src), srcOffset), count);
    }
}

// Runs of elements in arrays and spans. References move by typed stores, so that the VM counts them.
using System;
using System.Runtime.CompilerServices;

namespace Hoist;

internal static class Runs
{
    // From this many elements on, a call to C beats a loop here.
    private const int Long = 16;

    // The two runs may overlap.
    internal static void Move<T>(ref T target, ref T source, int count)
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            MoveCounted(ref target, ref source, count);
        else
            Native.MoveBytes(ref Unsafe.As<T, byte>(ref target), ref Unsafe.As<T, byte>(ref source), SizeOf<T>(count));
    }

    private static void MoveCounted<T>(ref T target, ref T source, int count)
    {
        if (Unsafe.ByteOffset(ref source, ref target) <= 0)
        {
            for (int i = 0; i < count; i++)
                Unsafe.Add(ref target, i) = Unsafe.Add(ref source, i);
        }
        else
        {
            for (int i = count - 1; i >= 0; i--)
                Unsafe.Add(ref target, i) = Unsafe.Add(ref source, i);
        }
    }

    // Fills a new array from an old one, if there is one, as far as both reach.
    internal static void CopyStart<T>(T[] source, T[] target, int count)
    {
        count = source == null ? 0 : Math.Min(count, Math.Min(source.Length, target.Length));
        if (count <= 0)
            return;
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            Native.ArrayCopy(source, 0, target, 0, count);
        else
            Move(ref target[0], ref source[0], count);
    }

    internal static void Clear<T>(ref T first, int count)
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            Fill(ref first, count, default(T));
        else
            Native.ClearBytes(ref Unsafe.As<T, byte>(ref first), SizeOf<T>(count));
    }

    // Past the first few, plain values are copied from those before them, twice as many each time.
    internal static void Fill<T>(ref T first, int count, T value)
    {
        int done = RuntimeHelpers.IsReferenceOrContainsReferences<T>() || count < 4 * Long ? count : Long;
        for (int i = 0; i < done; i++)
            Unsafe.Add(ref first, i) = value;
        for (int more; (more = Math.Min(done, count - done)) > 0; done += more)
            Move(ref Unsafe.Add(ref first, done), ref first, more);
    }

    internal static void Reverse<T>(ref T first, int count)
    {
        for (int low = 0, high = count - 1; low < high; low++, high--)
        {
            T item = Unsafe.Add(ref first, low);
            Unsafe.Add(ref first, low) = Unsafe.Add(ref first, high);
            Unsafe.Add(ref first, high) = item;
        }
    }

    internal static int IndexOf<T>(ref T first, int count, T value)
    {
        if (typeof(T) == typeof(char))
            return Native.FindChar(ref Unsafe.As<T, char>(ref first), count, Unsafe.As<T, char>(ref value));
        if (typeof(T) == typeof(int) && count >= Long)
            return Native.FindInteger(ref Unsafe.As<T, int>(ref first), count, (int)(object)value);
        for (int i = 0; i < count; i++)
        {
            if (Defaults.Equal(Unsafe.Add(ref first, i), value))
                return i;
        }
        return -1;
    }

    internal static int LastIndexOf<T>(ref T first, int count, T value)
    {
        for (int i = count - 1; i >= 0; i--)
        {
            if (Defaults.Equal(Unsafe.Add(ref first, i), value))
                return i;
        }
        return -1;
    }

    // How many leading elements the two runs have in common.
    internal static int CommonLength<T>(ref T left, ref T right, int count)
    {
        int i = 0;
        while (i < count && Defaults.Equal(Unsafe.Add(ref left, i), Unsafe.Add(ref right, i)))
            i++;
        return i;
    }

    internal static bool Same<T>(ref T left, ref T right, int count) =>
        typeof(T) == typeof(byte) || typeof(T) == typeof(char) || typeof(T) == typeof(int) || typeof(T) == typeof(long)
            ? Native.SameBytes(ref Unsafe.As<T, byte>(ref left), ref Unsafe.As<T, byte>(ref right), SizeOf<T>(count))
            : CommonLength(ref left, ref right, count) == count;

    // Whether it is plain data of 1, 2, 4, 8 or 16 bytes, all of them zero.
    internal static bool IsSmallZero<T>(T value)
    {
        T zero = default;
        return !RuntimeHelpers.IsReferenceOrContainsReferences<T>() && Unsafe.SizeOf<T>() is 1 or 2 or 4 or 8 or 16 &&
            Native.SameBytes(ref Unsafe.As<T, byte>(ref value), ref Unsafe.As<T, byte>(ref zero), Unsafe.SizeOf<T>());
    }

    // Whether `count` elements from `start` lie within `length`; negative values do not.
    internal static bool InRange(int start, int count, int length) =>
        (ulong)(uint)start + (uint)count <= (uint)length;

    // An array seen as T[] may really hold a type derived from T, and then cannot take every T.
    internal static bool IsExactArray<T>(T[] array) =>
        Intrinsics.IsValueType<T>() || Intrinsics.TypeHandleOf(array) == Intrinsics.TypeHandle<T[]>();

    private static long SizeOf<T>(int count) => (long)count * Unsafe.SizeOf<T>();
}

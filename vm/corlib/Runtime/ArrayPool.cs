// Arrays to borrow. Their lengths are powers of two from 16 up, and the pool keeps a few of each length.
using System.Collections.Generic;
using System.Numerics;
using Hoist;

namespace System.Buffers;

public abstract class ArrayPool<T>
{
    public static ArrayPool<T> Shared { get; } = Create();

    public static ArrayPool<T> Create() => new Bucketed();

    public abstract T[] Rent(int minimumLength);
    public abstract void Return(T[] array, bool clearArray = false);

    private sealed class Bucketed : ArrayPool<T>
    {
        private const int Shortest = 16, BucketCount = 27, MostKept = 32;

        private readonly Stack<T[]>[] _buckets = new Stack<T[]>[BucketCount];

        private static int BucketOf(int length) => BitOperations.Log2((uint)(length - 1) | (Shortest - 1)) - 3;

        public override T[] Rent(int minimumLength)
        {
            Throw.IfNegative(minimumLength, nameof(minimumLength));
            int bucket = BucketOf(minimumLength);
            if (bucket >= BucketCount)
                return minimumLength == 0 ? Array.Empty<T>() : new T[minimumLength];
            return _buckets[bucket] != null && _buckets[bucket].TryPop(out T[] array) ? array : new T[Shortest << bucket];
        }

        public override void Return(T[] array, bool clearArray = false)
        {
            Throw.IfNull(array, nameof(array));
            int bucket = BucketOf(array.Length);
            if (bucket >= BucketCount)
                return;
            if (clearArray)
                Array.Clear(array);
            if (array.Length != Shortest << bucket)
                Throw.Argument("The buffer is not associated with this pool and may not be returned to it.", nameof(array));
            if ((_buckets[bucket] ??= new Stack<T[]>()).Count < MostKept)
                _buckets[bucket].Push(array);
        }
    }
}

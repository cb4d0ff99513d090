// A collection at which producers wait for room, and consumers for items.
using System.Collections.Generic;
using System.Threading;
using Hoist;

namespace System.Collections.Concurrent;

[DefinedIn("System.Collections.Concurrent")]
public class BlockingCollection<T> : IReadOnlyCollection<T>, ICollection, IDisposable, IUntypedCollection
{
    private readonly IProducerConsumerCollection<T> items;
    private readonly WaitList changed = new WaitList();

    public BlockingCollection() : this(new ConcurrentQueue<T>()) { }
    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity) { }
    public BlockingCollection(IProducerConsumerCollection<T> collection) => items = Check.NotNull(collection, nameof(collection));

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity) : this(collection) =>
        BoundedCapacity = boundedCapacity > 0 ? boundedCapacity : throw Errors.OutOfRange(nameof(boundedCapacity));

    public int BoundedCapacity { get; } = -1;
    public int Count => items.Count;
    public bool IsAddingCompleted { get; private set; }
    public bool IsCompleted => IsAddingCompleted && Count == 0;

    public void Add(T item) => Add(item, default);
    public void Add(T item, CancellationToken cancellationToken) => TryAdd(item, Timeout.Infinite, cancellationToken);
    public bool TryAdd(T item) => TryAdd(item, 0);
    public bool TryAdd(T item, TimeSpan timeout) => TryAdd(item, Timeout.Milliseconds(timeout));
    public bool TryAdd(T item, int millisecondsTimeout) => TryAdd(item, millisecondsTimeout, default);

    public bool TryAdd(T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (!changed.WaitUntil(() => IsAddingCompleted || (uint)Count < (uint)BoundedCapacity, millisecondsTimeout, cancellationToken)) return false;
        if (IsAddingCompleted) throw new InvalidOperationException("The collection has been marked as complete with regards to additions.");
        changed.WakeAll();
        return items.TryAdd(item);
    }

    public T Take() => Take(default);

    public T Take(CancellationToken cancellationToken) => TryTake(out T item, Timeout.Infinite, cancellationToken)
        ? item
        : throw new InvalidOperationException("The collection argument is empty and has been marked as complete with regards to additions.");

    public bool TryTake(out T item) => TryTake(out item, 0);
    public bool TryTake(out T item, TimeSpan timeout) => TryTake(out item, Timeout.Milliseconds(timeout));
    public bool TryTake(out T item, int millisecondsTimeout) => TryTake(out item, millisecondsTimeout, default);

    public bool TryTake(out T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        changed.WaitUntil(() => IsAddingCompleted || Count > 0, millisecondsTimeout, cancellationToken);
        if (Count > 0) changed.WakeAll();
        return items.TryTake(out item);
    }

    public void CompleteAdding()
    {
        IsAddingCompleted = true;
        changed.WakeAll();
    }

    public IEnumerable<T> GetConsumingEnumerable() => GetConsumingEnumerable(default);

    public IEnumerable<T> GetConsumingEnumerable(CancellationToken cancellationToken)
    {
        while (TryTake(out T item, Timeout.Infinite, cancellationToken)) yield return item;
    }

    public T[] ToArray() => items.ToArray();
    public void CopyTo(T[] array, int index) => items.CopyTo(array, index);
    public void Dispose() { }
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => items.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => items.GetEnumerator();
}

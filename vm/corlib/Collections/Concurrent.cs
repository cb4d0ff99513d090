// Collections that threads may share. Fibers never switch inside the library's own loops, so the plain collections are already
// safe; these add enumeration of a snapshot.
using System.Collections.Generic;
using System.Threading;
using Hoist;

namespace System.Collections.Concurrent;

[DefinedIn("System.Collections.Concurrent")]
public interface IProducerConsumerCollection<T> : IEnumerable<T>, ICollection
{
    void CopyTo(T[] array, int index);
    bool TryAdd(T item);
    bool TryTake(out T item);
    T[] ToArray();
}

[DefinedIn("System.Collections.Concurrent")]
public class ConcurrentQueue<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private readonly Queue<T> items;

    public ConcurrentQueue() => items = new Queue<T>();
    public ConcurrentQueue(IEnumerable<T> collection) => items = new Queue<T>(collection);
    public void Enqueue(T item) => items.Enqueue(item);
    public bool TryDequeue(out T result) => items.TryDequeue(out result);
    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryDequeue(out item);
    public int Count => items.Count;
    public bool IsEmpty => items.Count == 0;
    public bool TryPeek(out T result) => items.TryPeek(out result);
    public void Clear() => items.Clear();
    public T[] ToArray() => items.ToArray();
    public void CopyTo(T[] array, int index) => items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Slots.CopyBoxed(this, array, index);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Enqueue(item);
        return true;
    }
}

[DefinedIn("System.Collections.Concurrent")]
public class ConcurrentStack<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private readonly Stack<T> items;

    public ConcurrentStack() => items = new Stack<T>();
    public ConcurrentStack(IEnumerable<T> collection) => items = new Stack<T>(collection);
    public void Push(T item) => items.Push(item);
    public void PushRange(T[] items) => Array.ForEach(Check.NotNull(items, nameof(items)), Push);
    public bool TryPop(out T result) => items.TryPop(out result);
    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryPop(out item);
    public int Count => items.Count;
    public bool IsEmpty => items.Count == 0;
    public bool TryPeek(out T result) => items.TryPeek(out result);
    public void Clear() => items.Clear();
    public T[] ToArray() => items.ToArray();
    public void CopyTo(T[] array, int index) => items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Slots.CopyBoxed(this, array, index);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }
}

[DefinedIn("System.Collections.Concurrent")]
public class ConcurrentBag<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private readonly Stack<T> items;

    public ConcurrentBag() => items = new Stack<T>();
    public ConcurrentBag(IEnumerable<T> collection) => items = new Stack<T>(collection);
    public void Add(T item) => items.Push(item);
    public bool TryTake(out T result) => items.TryPop(out result);
    public int Count => items.Count;
    public bool IsEmpty => items.Count == 0;
    public bool TryPeek(out T result) => items.TryPeek(out result);
    public void Clear() => items.Clear();
    public T[] ToArray() => items.ToArray();
    public void CopyTo(T[] array, int index) => items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Slots.CopyBoxed(this, array, index);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Add(item);
        return true;
    }
}

[DefinedIn("System.Collections.Concurrent")]
public class BlockingCollection<T> : IReadOnlyCollection<T>, IDisposable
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
    public void Dispose() { }
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => items.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => items.GetEnumerator();
}

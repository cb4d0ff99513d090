// Collections that threads may share. Fibers never switch inside the library's own loops, so the plain collections are already
// safe; these add enumeration of a snapshot.
using System.Collections.Generic;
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
public class ConcurrentQueue<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>, IUntypedCollection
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
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Enqueue(item);
        return true;
    }
}

[DefinedIn("System.Collections.Concurrent")]
public class ConcurrentStack<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>, IUntypedCollection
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
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }
}

[DefinedIn("System.Collections.Concurrent")]
public class ConcurrentBag<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>, IUntypedCollection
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
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Add(item);
        return true;
    }
}

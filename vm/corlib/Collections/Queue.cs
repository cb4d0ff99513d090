// First in, first out, in a ring buffer.
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public class Queue<T> : IReadOnlyCollection<T>, ICollection, IUntypedCollection
{
    private T[] items;
    private int head;
    private int size;
    private int version;

    public Queue() => items = Array.Empty<T>();
    public Queue(int capacity) => items = new T[Check.Size(capacity, nameof(capacity))];

    public Queue(IEnumerable<T> collection) => items = Slots.Of(collection, out size);

    public int Count => size;
    public int Capacity => items.Length;
    private int Slot(int position) => position < items.Length - head ? head + position : position - (items.Length - head);

    public void Enqueue(T item)
    {
        if (size == items.Length) EnsureCapacity(size + 1);
        items[Slot(size)] = item;
        size++;
        version++;
    }

    public T Dequeue()
    {
        if (size == 0) throw Errors.Empty("Queue");
        T item = Slots.Take(items, head);
        head = Slot(1);
        size--;
        version++;
        return item;
    }

    public T Peek() => size > 0 ? items[head] : throw Errors.Empty("Queue");
    internal ref T Newest => ref items[Slot(size - 1)];

    public bool TryDequeue(out T result)
    {
        bool found = size > 0;
        result = found ? Dequeue() : default;
        return found;
    }

    public bool TryPeek(out T result)
    {
        result = size > 0 ? items[head] : default;
        return size > 0;
    }

    public void Clear()
    {
        for (int i = 0; i < size; i++) Slots.Release(items, Slot(i), 1);
        head = size = 0;
        version++;
    }

    public int EnsureCapacity(int capacity)
    {
        if (Check.Size(capacity, nameof(capacity)) > items.Length) Resize(Slots.Grown(items.Length, Math.Max(capacity, items.Length + 4)));
        return items.Length;
    }

    public void TrimExcess()
    {
        if (size < (int)(items.Length * 0.9)) Resize(size);
    }

    private void Resize(int capacity)
    {
        var resized = new T[capacity];
        CopyTo(resized, 0);
        items = resized;
        head = 0;
        version++;
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        Check.Room(array, arrayIndex, size);
        int beforeWrap = Math.Min(size, items.Length - head);
        Array.Copy(items, head, array, arrayIndex, beforeWrap);
        Array.Copy(items, 0, array, arrayIndex + beforeWrap, size - beforeWrap);
    }

    public T[] ToArray()
    {
        var array = new T[size];
        CopyTo(array, 0);
        return array;
    }

    public bool Contains(T item) => Slots.Contains(this, item);
    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Queue<T> queue;
        private readonly int version;
        private int next; // -1 once finished
        private T current;

        internal Enumerator(Queue<T> queue)
        {
            this.queue = queue;
            version = queue.version;
            next = 0;
            current = default;
        }

        public T Current => current;
        object IEnumerator.Current => current;
        public void Dispose() => next = -1;

        public bool MoveNext()
        {
            if (version != queue.version) throw Errors.Modified();
            bool found = (uint)next < (uint)queue.size;
            current = found ? queue.items[queue.Slot(next)] : default;
            next = found ? next + 1 : -1;
            return found;
        }

        void IEnumerator.Reset() => this = version == queue.version ? new Enumerator(queue) : throw Errors.Modified();
    }
}

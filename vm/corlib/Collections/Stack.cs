// Last in, first out.
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public class Stack<T> : IReadOnlyCollection<T>, ICollection, IUntypedCollection
{
    private T[] items;
    private int size;
    private int version;

    public Stack() => items = Array.Empty<T>();
    public Stack(int capacity) => items = new T[Check.Size(capacity, nameof(capacity))];

    public Stack(IEnumerable<T> collection) => items = Slots.Of(collection, out size);

    public int Count => size;
    public int Capacity => items.Length;

    public void Push(T item)
    {
        if (size == items.Length) EnsureCapacity(size + 1);
        items[size++] = item;
        version++;
    }

    public T Pop()
    {
        if (size == 0) throw Errors.Empty("Stack");
        version++;
        return Slots.Take(items, --size);
    }

    public T Peek() => size > 0 ? items[size - 1] : throw Errors.Empty("Stack");

    public bool TryPop(out T result)
    {
        bool found = size > 0;
        result = found ? Pop() : default;
        return found;
    }

    public bool TryPeek(out T result)
    {
        result = size > 0 ? items[size - 1] : default;
        return size > 0;
    }

    public void Clear()
    {
        Slots.Release(items, 0, size);
        size = 0;
        version++;
    }

    public int EnsureCapacity(int capacity)
    {
        if (Check.Size(capacity, nameof(capacity)) > items.Length) items = Slots.Resized(items, size, Slots.Grown(items.Length, capacity));
        return items.Length;
    }

    public void TrimExcess()
    {
        if (size < (int)(items.Length * 0.9)) items = Slots.Resized(items, size, size);
    }

    public T[] ToArray()
    {
        var array = new T[size];
        CopyTo(array, 0);
        return array;
    }

    public void CopyTo(T[] array, int arrayIndex) => Slots.CopyTo(this, size, array, arrayIndex);
    public bool Contains(T item) => Slots.IndexOf(items, item, 0, size) >= 0;
    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Stack<T> stack;
        private readonly int version;
        private int next; // -1 once finished
        private T current;

        internal Enumerator(Stack<T> stack)
        {
            this.stack = stack;
            version = stack.version;
            next = 0;
            current = default;
        }

        public T Current => current;
        object IEnumerator.Current => current;
        public void Dispose() => next = -1;

        public bool MoveNext()
        {
            if (version != stack.version) throw Errors.ModifiedSinceCreation();
            bool found = (uint)next < (uint)stack.size;
            current = found ? stack.items[stack.size - 1 - next] : default;
            next = found ? next + 1 : -1;
            return found;
        }

        void IEnumerator.Reset() =>
            this = version == stack.version ? new Enumerator(stack) : throw Errors.ModifiedSinceCreation();
    }
}

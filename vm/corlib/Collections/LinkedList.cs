// The doubly linked list. Its nodes form cycles, so a list that is dropped whole waits for the cycle collector.
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public sealed class LinkedListNode<T>
{
    private T item;

    public LinkedListNode(T value) => item = value;
    public LinkedList<T> List { get; internal set; }
    public LinkedListNode<T> Next { get; internal set; }
    public LinkedListNode<T> Previous { get; internal set; }
    public ref T ValueRef => ref item;

    public T Value
    {
        get => item;
        set => item = value;
    }
}

[DefinedIn("System.Collections")]
public class LinkedList<T> : ICollection<T>, ICollection, IReadOnlyCollection<T>, IUntypedCollection
{
    private int count;
    private int version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        foreach (T item in Check.NotNull(collection, nameof(collection))) AddLast(item);
    }

    public int Count => count;
    public LinkedListNode<T> First { get; private set; }
    public LinkedListNode<T> Last { get; private set; }

    public LinkedListNode<T> AddFirst(T value) => Link(null, new LinkedListNode<T>(value), First);
    public LinkedListNode<T> AddLast(T value) => Link(Last, new LinkedListNode<T>(value), null);
    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) =>
        Link(Own(node), new LinkedListNode<T>(value), node.Next);
    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) =>
        Link(Own(node).Previous, new LinkedListNode<T>(value), node);
    public void AddFirst(LinkedListNode<T> node) => Link(null, node, First);
    public void AddLast(LinkedListNode<T> node) => Link(Last, node, null);
    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node), newNode, node.Next);
    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node).Previous, newNode, node);
    public void RemoveFirst() => Remove(First ?? throw Empty());
    public void RemoveLast() => Remove(Last ?? throw Empty());
    private static Exception Empty() => new InvalidOperationException("The LinkedList is empty.");

    private LinkedListNode<T> Own(LinkedListNode<T> node) =>
        Check.NotNull(node, nameof(node)).List == this
            ? node : throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");

    private LinkedListNode<T> Link(LinkedListNode<T> previous, LinkedListNode<T> node, LinkedListNode<T> next)
    {
        if (Check.NotNull(node, nameof(node)).List != null) throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
        node.List = this;
        Join(previous, node);
        Join(node, next);
        count++;
        return node;
    }

    private void Join(LinkedListNode<T> previous, LinkedListNode<T> next)
    {
        if (previous == null) First = next;
        else previous.Next = next;
        if (next == null) Last = previous;
        else next.Previous = previous;
        version++;
    }

    public void Remove(LinkedListNode<T> node)
    {
        Join(Own(node).Previous, node.Next);
        node.List = null;
        node.Previous = node.Next = null;
        count--;
    }

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node != null) Remove(node);
        return node != null;
    }

    public void Clear()
    {
        while (First != null) Remove(First);
    }

    public LinkedListNode<T> Find(T value)
    {
        LinkedListNode<T> node = First;
        while (node != null && !Defaults.Equal(node.Value, value)) node = node.Next;
        return node;
    }

    public LinkedListNode<T> FindLast(T value)
    {
        LinkedListNode<T> node = Last;
        while (node != null && !Defaults.Equal(node.Value, value)) node = node.Previous;
        return node;
    }

    public bool Contains(T value) => Find(value) != null;
    public void CopyTo(T[] array, int index) => Slots.CopyTo(this, count, array, index);
    public Enumerator GetEnumerator() => new Enumerator(this);
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T value) => AddLast(value);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly LinkedList<T> list;
        private readonly int version;
        private LinkedListNode<T> next;
        private T current;

        internal Enumerator(LinkedList<T> list)
        {
            this.list = list;
            version = list.version;
            next = list.First;
            current = default;
        }

        public T Current => current;
        object IEnumerator.Current => current;
        public void Dispose() { }
        void IEnumerator.Reset() => this = version == list.version ? new Enumerator(list) : throw Errors.ModifiedSinceCreation();

        public bool MoveNext()
        {
            if (version != list.version) throw Errors.ModifiedSinceCreation();
            if (next == null) return false;
            current = next.Value;
            next = next.Next;
            return true;
        }
    }
}

// A min-heap with four children to a node, the shape that .NET documents; it decides the order of ties.
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public class PriorityQueue<TElement, TPriority>
{
    private readonly List<(TElement Element, TPriority Priority)> heap;
    private readonly IComparer<TPriority> comparer;

    public PriorityQueue() : this(0, null) { }
    public PriorityQueue(int initialCapacity) : this(initialCapacity, null) { }
    public PriorityQueue(IComparer<TPriority> comparer) : this(0, comparer) { }
    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items) : this(items, null) { }
    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items, IComparer<TPriority> comparer)
        : this(0, comparer) => EnqueueRange(items);

    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer)
    {
        heap = new List<(TElement, TPriority)>(Check.Size(initialCapacity, nameof(initialCapacity)));
        this.comparer = Defaults.NullIfDefault(comparer);
    }

    public int Count => heap.size;
    public int Capacity => heap.Capacity;
    public IComparer<TPriority> Comparer => comparer ?? Comparer<TPriority>.Default;
    public UnorderedItemsCollection UnorderedItems => new UnorderedItemsCollection(heap);
    public void Clear() => heap.Clear();
    public int EnsureCapacity(int capacity) => heap.EnsureCapacity(Check.Size(capacity, nameof(capacity)));
    public void TrimExcess() => heap.TrimExcess();
    public TElement Peek() => Count > 0 ? heap.items[0].Element : throw Errors.Empty("Queue");
    public TElement Dequeue() => TryDequeue(out TElement element, out _) ? element : throw Errors.Empty("Queue");

    public void Enqueue(TElement element, TPriority priority)
    {
        heap.Add((element, priority));
        Rise(Count - 1);
    }

    public void EnqueueRange(IEnumerable<(TElement Element, TPriority Priority)> items)
    {
        Check.NotNull(items, nameof(items));
        if (Count > 0)
        {
            foreach (var item in items) Enqueue(item.Element, item.Priority);
            return;
        }
        heap.AddRange(items);
        for (int index = (Count - 2) >> 2; index >= 0; index--) Sink(index, heap.items[index]);
    }

    public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority)
    {
        foreach (TElement element in Check.NotNull(elements, nameof(elements))) Enqueue(element, priority);
    }

    public bool TryPeek(out TElement element, out TPriority priority)
    {
        element = Count > 0 ? heap.items[0].Element : default;
        priority = Count > 0 ? heap.items[0].Priority : default;
        return Count > 0;
    }

    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        if (!TryPeek(out element, out priority)) return false;
        RemoveAt(0);
        return true;
    }

    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement least = Peek();
        Sink(0, (element, priority));
        heap.version++;
        return least;
    }

    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        Count > 0 && Before(heap.items[0].Priority, priority) ? DequeueEnqueue(element, priority) : element;

    public bool Remove(TElement element, out TElement removedElement, out TPriority priority,
        IEqualityComparer<TElement> equalityComparer = null)
    {
        int index = 0;
        while (index < Count && !Defaults.Equal(equalityComparer, element, heap.items[index].Element)) index++;
        bool found = index < Count;
        removedElement = found ? heap.items[index].Element : default;
        priority = found ? heap.items[index].Priority : default;
        if (found) RemoveAt(index);
        return found;
    }

    private bool Before(TPriority x, TPriority y) => Defaults.Compare(comparer, x, y) < 0;

    private void RemoveAt(int index)
    {
        var last = Slots.Take(heap.items, --heap.size);
        heap.version++;
        if (index == Count) return;
        Sink(index, last);
        if (index > 0) Rise(index);
    }

    private void Rise(int index)
    {
        var nodes = heap.items;
        var node = nodes[index];
        for (; index > 0 && Before(node.Priority, nodes[(index - 1) >> 2].Priority); index = (index - 1) >> 2) nodes[index] = nodes[(index - 1) >> 2];
        nodes[index] = node;
    }

    private int LeastAmong((TElement Element, TPriority Priority)[] nodes, int first, int end)
    {
        int least = first;
        if (comparer == null && Defaults.HasRank<TPriority>())
        {
            // Which child is least cannot be predicted; compared by rank, they need no branch.
            long lowest = Defaults.Rank(nodes[first].Priority);
            for (int child = first + 1; child < end; child++)
            {
                long priority = Defaults.Rank(nodes[child].Priority);
                if (priority < lowest) (least, lowest) = (child, priority);
            }
            return least;
        }
        for (int child = first + 1; child < end; child++)
            if (Before(nodes[child].Priority, nodes[least].Priority)) least = child;
        return least;
    }

    private void Sink(int index, (TElement Element, TPriority Priority) node)
    {
        var nodes = heap.items;
        for (int count = Count; index <= (count - 2) >> 2;)
        {
            int least = LeastAmong(nodes, 4 * index + 1, Math.Min(4 * index + 5, count));
            if (Defaults.Compare(comparer, node.Priority, nodes[least].Priority) <= 0) break;
            nodes[index] = nodes[least];
            index = least;
        }
        nodes[index] = node;
    }

    public sealed class UnorderedItemsCollection : IReadOnlyCollection<(TElement Element, TPriority Priority)>, ICollection, IUntypedCollection
    {
        private readonly List<(TElement, TPriority)> heap;

        internal UnorderedItemsCollection(List<(TElement, TPriority)> heap) => this.heap = heap;
        public int Count => heap.Count;
        public Enumerator GetEnumerator() => new Enumerator(heap);
        IEnumerator<(TElement Element, TPriority Priority)> IEnumerable<(TElement Element, TPriority Priority)>.GetEnumerator() =>
            GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<(TElement Element, TPriority Priority)>
        {
            private readonly List<(TElement, TPriority)> heap;
            private List<(TElement, TPriority)>.Enumerator nodes;

            internal Enumerator(List<(TElement, TPriority)> heap)
            {
                this.heap = heap;
                nodes = heap.GetEnumerator();
            }

            public (TElement Element, TPriority Priority) Current => nodes.Current;
            public bool MoveNext() => nodes.MoveNext();
            public void Dispose() { }
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => nodes = heap.GetEnumerator();
        }
    }
}

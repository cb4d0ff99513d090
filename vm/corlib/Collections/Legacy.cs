// The queue, stack and sorted list that predate generics, over their generic successors.
using System.Collections.Generic;
using Hoist;

namespace System.Collections;

[DefinedIn("System.Collections.NonGeneric")]
public class Queue : ICollection, ICloneable
{
    private readonly Queue<object> queue;

    public Queue() => queue = new Queue<object>();
    public Queue(int capacity) => queue = new Queue<object>(capacity);
    public Queue(ICollection col) => queue = new Queue<object>(ArrayList.ListOf(col, nameof(col)));
    public virtual int Count => queue.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual void Enqueue(object obj) => queue.Enqueue(obj);
    public virtual object Dequeue() => queue.Dequeue();
    public virtual object Peek() => queue.Peek();
    public virtual void Clear() => queue.Clear();
    public virtual object Clone() => new Queue(this);
    public virtual bool Contains(object obj) => queue.Contains(obj);
    public virtual void CopyTo(Array array, int index) => Slots.CopyBoxed(this, array, index);
    public virtual object[] ToArray() => queue.ToArray();
    public virtual void TrimToSize() => queue.TrimExcess();
    public virtual IEnumerator GetEnumerator() => queue.GetEnumerator();
}

[DefinedIn("System.Collections.NonGeneric")]
public class Stack : ICollection, ICloneable
{
    private readonly Stack<object> stack;

    public Stack() => stack = new Stack<object>();
    public Stack(int initialCapacity) => stack = new Stack<object>(initialCapacity);
    public Stack(ICollection col) => stack = new Stack<object>(ArrayList.ListOf(col, nameof(col)));
    public virtual int Count => stack.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual void Push(object obj) => stack.Push(obj);
    public virtual object Pop() => stack.Pop();
    public virtual object Peek() => stack.Peek();
    public virtual void Clear() => stack.Clear();
    public virtual object Clone() => new Stack(new Stack(this)); // each copy reverses the order
    public virtual bool Contains(object obj) => stack.Contains(obj);
    public virtual void CopyTo(Array array, int index) => Slots.CopyBoxed(this, array, index);
    public virtual object[] ToArray() => stack.ToArray();
    public virtual IEnumerator GetEnumerator() => stack.GetEnumerator();
}

[DefinedIn("System.Collections.NonGeneric")]
public class SortedList : IDictionary
{
    private readonly SortedList<object, object> list;

    public SortedList() : this(null, 0) { }
    public SortedList(int initialCapacity) : this(null, initialCapacity) { }
    public SortedList(IComparer comparer) : this(comparer, 0) { }
    public SortedList(IComparer comparer, int capacity) =>
        list = new SortedList<object, object>(capacity, new ObjectOrder(comparer));
    public SortedList(IDictionary d) : this(d, null) { }

    public SortedList(IDictionary d, IComparer comparer) : this(comparer, 0)
    {
        foreach (DictionaryEntry entry in Check.NotNull(d, nameof(d))) list.Add(entry.Key, entry.Value);
    }

    public virtual int Count => list.Count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual ICollection Keys => GetKeyList();
    public virtual ICollection Values => GetValueList();

    public virtual object this[object key]
    {
        get => list.TryGetValue(key, out object value) ? value : null;
        set => list[key] = value;
    }

    public virtual void Add(object key, object value) => list.Add(key, value);
    public virtual void Remove(object key) => list.Remove(key);
    public virtual void RemoveAt(int index) => list.RemoveAt(index);
    public virtual void Clear() => list.Clear();
    public virtual bool Contains(object key) => list.ContainsKey(key);
    public virtual bool ContainsKey(object key) => list.ContainsKey(key);
    public virtual bool ContainsValue(object value) => list.ContainsValue(value);
    public virtual int IndexOfKey(object key) => list.IndexOfKey(key);
    public virtual int IndexOfValue(object value) => list.IndexOfValue(value);
    public virtual object GetKey(int index) => list.GetKeyAtIndex(index);
    public virtual object GetByIndex(int index) => list.GetValueAtIndex(index);
    public virtual void SetByIndex(int index, object value) => list.SetValueAtIndex(index, value);
    public virtual IList GetKeyList() => (IList)list.Keys;
    public virtual IList GetValueList() => (IList)list.Values;
    public virtual void CopyTo(Array array, int arrayIndex) => Slots.CopyBoxed(this, array, arrayIndex);
    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(list.GetEnumerator());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

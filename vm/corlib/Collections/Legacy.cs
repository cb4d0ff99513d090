// The list, queue and stack that predate generics, over their generic successors.
using System.Collections.Generic;
using Hoist;

namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    private readonly List<object> list;

    public ArrayList() => list = new List<object>();
    public ArrayList(int capacity) => list = new List<object>(capacity);
    public ArrayList(ICollection c) => list = ListOf(c, nameof(c));

    internal static List<object> ListOf(ICollection collection, string name)
    {
        var list = new List<object>(Check.NotNull(collection, name).Count);
        foreach (object item in collection) list.Add(item);
        return list;
    }

    public static ArrayList Repeat(object value, int count)
    {
        var repeated = new ArrayList(Check.NotNegative(count, nameof(count)));
        while (repeated.Count < count) repeated.Add(value);
        return repeated;
    }

    public virtual int Count => list.Count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual int Capacity
    {
        get => list.Capacity;
        set => list.Capacity = value;
    }

    public virtual object this[int index]
    {
        get => list[index];
        set => list[index] = value;
    }

    public virtual int Add(object value) => ((IList)list).Add(value);
    public virtual void AddRange(ICollection c) => InsertRange(Count, c);
    public virtual void Insert(int index, object value) => list.Insert(index, value);
    public virtual void InsertRange(int index, ICollection c) => list.InsertRange(index, ListOf(c, nameof(c)));
    public virtual void Remove(object obj) => list.Remove(obj);
    public virtual void RemoveAt(int index) => list.RemoveAt(index);
    public virtual void RemoveRange(int index, int count) => list.RemoveRange(index, count);
    public virtual void Clear() => list.Clear();
    public virtual object Clone() => new ArrayList(this);
    public virtual bool Contains(object item) => list.Contains(item);
    public virtual int IndexOf(object value) => list.IndexOf(value);
    public virtual int IndexOf(object value, int startIndex) => list.IndexOf(value, startIndex);
    public virtual int IndexOf(object value, int startIndex, int count) => list.IndexOf(value, startIndex, count);
    public virtual int LastIndexOf(object value) => list.LastIndexOf(value);
    public virtual int LastIndexOf(object value, int startIndex) => list.LastIndexOf(value, startIndex);
    public virtual int LastIndexOf(object value, int startIndex, int count) => list.LastIndexOf(value, startIndex, count);
    public virtual int BinarySearch(object value) => BinarySearch(value, null);
    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, Count, value, comparer);
    public virtual int BinarySearch(int index, int count, object value, IComparer comparer) =>
        list.BinarySearch(index, count, value, new ObjectOrder(comparer));
    public virtual void Sort() => Sort(null);
    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);
    public virtual void Sort(int index, int count, IComparer comparer) => list.Sort(index, count, new ObjectOrder(comparer));
    public virtual void Reverse() => list.Reverse();
    public virtual void Reverse(int index, int count) => list.Reverse(index, count);
    public virtual void TrimToSize() => list.Capacity = Count;
    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int arrayIndex) => CopyTo(0, array, arrayIndex, Count);
    public virtual object[] ToArray() => list.ToArray();
    public virtual IEnumerator GetEnumerator() => list.GetEnumerator();

    public virtual void SetRange(int index, ICollection c)
    {
        List<object> items = ListOf(c, nameof(c));
        if (!Runs.InRange(index, items.Count, Count)) Throw.IndexMustBeLessOrEqual(nameof(index));
        foreach (object item in items) list[index++] = item;
    }

    public virtual void CopyTo(int index, Array array, int arrayIndex, int count)
    {
        Check.Range(index, count, Count);
        Array.Copy(list.items, index, array, arrayIndex, count);
    }

    public virtual Array ToArray(Type type)
    {
        Array array = Array.CreateInstance(Check.NotNull(type, nameof(type)), Count);
        CopyTo(array);
        return array;
    }
}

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

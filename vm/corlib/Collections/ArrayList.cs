// The list that predates generics, over its generic successor.
using System.Collections.Generic;
using Hoist;

namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    private readonly List<object> list;

    public ArrayList() => list = new List<object>();
    public ArrayList(int capacity) => list = new List<object>(capacity);
    public ArrayList(ICollection c) => list = ListOf(c, nameof(c));

    // For searching and copying only.
    private protected virtual List<object> Items => list;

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
    public virtual bool Contains(object item) => Items.Contains(item);
    public virtual int IndexOf(object value) => Items.IndexOf(value);
    public virtual int IndexOf(object value, int startIndex) => Items.IndexOf(value, startIndex);
    public virtual int IndexOf(object value, int startIndex, int count) => Items.IndexOf(value, startIndex, count);
    public virtual int LastIndexOf(object value) => Items.LastIndexOf(value);
    public virtual int LastIndexOf(object value, int startIndex) => Items.LastIndexOf(value, startIndex);
    public virtual int LastIndexOf(object value, int startIndex, int count) => Items.LastIndexOf(value, startIndex, count);
    public virtual int BinarySearch(object value) => BinarySearch(value, null);
    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, Count, value, comparer);
    public virtual int BinarySearch(int index, int count, object value, IComparer comparer) =>
        list.BinarySearch(index, count, value, new ObjectOrder(comparer));
    public virtual void Sort() => Sort(null);
    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);
    public virtual void Sort(int index, int count, IComparer comparer) => list.Sort(index, count, new ObjectOrder(comparer));
    public virtual void Reverse() => Reverse(0, Count);
    public virtual void Reverse(int index, int count) => list.Reverse(index, count);
    public virtual void TrimToSize() => list.Capacity = Count;
    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int arrayIndex) => CopyTo(0, array, arrayIndex, Count);
    public virtual object[] ToArray() => Items.ToArray();
    public virtual IEnumerator GetEnumerator() => Items.GetEnumerator();

    public virtual void SetRange(int index, ICollection c)
    {
        List<object> items = ListOf(c, nameof(c));
        if (!Runs.InRange(index, items.Count, Count)) Throw.IndexMustBeLessOrEqual(nameof(index));
        foreach (object item in items) this[index++] = item;
    }

    public virtual void CopyTo(int index, Array array, int arrayIndex, int count)
    {
        Check.Range(index, count, Count);
        Array.Copy(Items.items, index, array, arrayIndex, count);
    }

    public virtual Array ToArray(Type type)
    {
        Array array = Array.CreateInstance(Check.NotNull(type, nameof(type)), Count);
        CopyTo(array);
        return array;
    }

    public virtual ArrayList GetRange(int index, int count)
    {
        Check.Range(index, count, Count);
        return new Window(this, index, count);
    }

    private protected virtual int Version => list.version;

    // Part of another list. Changes go through to it, and any other change to it ends the window's use.
    private sealed class Window(ArrayList whole, int start, int size) : ArrayList
    {
        private int version = whole.Version;

        private protected override int Version => whole.Version;
        private protected override List<object> Items => whole.Items.GetRange(start, Count);

        public override int Count => version == whole.Version ? size : throw new InvalidOperationException(
            "This range in the underlying list is invalid. A possible cause is that elements were removed.");

        private int Locate(int index, int count)
        {
            Check.Range(index, count, Count);
            return start + index;
        }

        private int Locate(int index)
        {
            Check.Index(index, Count);
            return start + index;
        }

        private void Changed(int growth = 0)
        {
            size += growth;
            version = whole.Version;
        }

        public override object this[int index]
        {
            get => whole[Locate(index)];
            set
            {
                whole[Locate(index)] = value;
                Changed();
            }
        }

        public override int Capacity
        {
            get => whole.Capacity;
            set
            {
                if (value < Count) throw Errors.SmallCapacity();
            }
        }

        public override object SyncRoot => whole.SyncRoot;
        public override void Insert(int index, object value) => InsertRange(index, new[] { value });
        public override void RemoveAt(int index) => RemoveRange(Locate(index) - start, 1);
        public override void Clear() => RemoveRange(0, Count);
        public override void TrimToSize() => throw new NotSupportedException("The specified operation is not supported on Ranges.");

        public override int Add(object value)
        {
            Insert(Count, value);
            return size - 1;
        }

        public override void InsertRange(int index, ICollection c)
        {
            if ((uint)index > (uint)Count) throw Errors.IndexOrEnd(nameof(index));
            int added = Check.NotNull(c, nameof(c)).Count;
            whole.InsertRange(start + index, c);
            Changed(added);
        }

        public override void Remove(object obj)
        {
            if (IndexOf(obj) is >= 0 and var index) RemoveAt(index);
        }

        public override void RemoveRange(int index, int count)
        {
            whole.RemoveRange(Locate(index, count), count);
            Changed(-count);
        }

        public override void Reverse(int index, int count)
        {
            whole.Reverse(Locate(index, count), count);
            Changed();
        }

        public override void Sort(int index, int count, IComparer comparer)
        {
            whole.Sort(Locate(index, count), count, comparer);
            Changed();
        }

        public override int BinarySearch(int index, int count, object value, IComparer comparer)
        {
            int found = whole.BinarySearch(Locate(index, count), count, value, comparer);
            return found >= 0 ? found - start : found + start;
        }

        public override IEnumerator GetEnumerator()
        {
            for (int i = 0, expected = Version; i < size; i++)
            {
                yield return this[i];
                Check.Version(expected, Version);
            }
        }
    }
}

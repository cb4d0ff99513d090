// The growable array.
using System.Collections.ObjectModel;
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public class List<T> : IList<T>, IList, IReadOnlyList<T>, IUntypedList<T>
{
    internal T[] items;
    internal int size;
    internal int version;

    public List() => items = Array.Empty<T>();
    public List(int capacity) => items = Check.NotNegative(capacity, nameof(capacity)) == 0 ? Array.Empty<T>() : new T[capacity];

    public List(IEnumerable<T> collection)
    {
        items = Array.Empty<T>();
        if (collection is ICollection<T> sized) Capacity = sized.Count;
        AddRange(collection);
    }

    public int Count => size;

    public int Capacity
    {
        get => items.Length;
        set
        {
            if (value < size) throw Errors.SmallCapacity();
            if (value != items.Length) items = Slots.Resized(items, size, value);
        }
    }

    public T this[int index]
    {
        get
        {
            Check.Index(index, size);
            return items[index];
        }
        set
        {
            Check.Index(index, size);
            items[index] = value;
            version++;
        }
    }

    public void Add(T item)
    {
        int index = size;
        if (index == items.Length) Grow(index + 1);
        version++;
        size = index + 1;
        items[index] = item;
    }

    public int EnsureCapacity(int capacity)
    {
        if (Check.NotNegative(capacity, nameof(capacity)) > items.Length) Grow(capacity);
        return items.Length;
    }

    private void Grow(int needed) => items = Slots.Resized(items, size, Slots.Grown(items.Length, needed));

    public void TrimExcess()
    {
        if (size < (int)(items.Length * 0.9)) Capacity = size;
    }

    public void AddRange(IEnumerable<T> collection)
    {
        if (Check.NotNull(collection, nameof(collection)) is ICollection<T> sized)
        {
            int count = sized.Count;
            if (count == 0) return;
            EnsureCapacity(checked(size + count));
            sized.CopyTo(items, size);
            size += count;
            version++;
        }
        else
        {
            foreach (T item in collection) Add(item);
        }
    }

    public void Insert(int index, T item)
    {
        if ((uint)index > (uint)size) throw new ArgumentOutOfRangeException(nameof(index), "Index must be within the bounds of the List.");
        OpenGap(index, 1);
        items[index] = item;
    }

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        Check.NotNull(collection, nameof(collection));
        if ((uint)index > (uint)size) throw Errors.IndexOrEnd(nameof(index));
        var added = new List<T>(collection);
        if (added.size == 0) return;
        OpenGap(index, added.size);
        added.CopyTo(items, index);
    }

    internal void OpenGap(int index, int count)
    {
        EnsureCapacity(checked(size + count));
        if (index < size) Array.Copy(items, index, items, index + count, size - index);
        size += count;
        version++;
    }

    private void CloseGap(int index, int count)
    {
        size -= count;
        if (index < size) Array.Copy(items, index + count, items, index, size - index);
        Slots.Release(items, size, count);
        version++;
    }

    public void Clear() => CloseGap(0, size);

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) CloseGap(index, 1);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        Check.Index(index, size);
        CloseGap(index, 1);
    }

    public void RemoveRange(int index, int count)
    {
        Check.Range(index, count, size);
        if (count > 0) CloseGap(index, count);
    }

    public int RemoveAll(Predicate<T> match)
    {
        int kept = FindIndex(match);
        if (kept < 0) return 0;
        for (int i = kept + 1; i < size; i++)
            if (!match(items[i])) items[kept++] = items[i];
        int removed = size - kept;
        CloseGap(kept, removed);
        return removed;
    }

    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Slots.IndexOf(items, item, 0, size);
    public int IndexOf(T item, int index) => IndexOf(item, index, size - index);

    public int IndexOf(T item, int index, int count)
    {
        CheckForwards(index, count, nameof(index));
        return Slots.IndexOf(items, item, index, index + count);
    }

    public int LastIndexOf(T item) => size == 0 ? -1 : LastIndexOf(item, size - 1, size);
    public int LastIndexOf(T item, int index) =>
        index < size ? LastIndexOf(item, index, index + 1) : throw Errors.Index(nameof(index));

    public int LastIndexOf(T item, int index, int count)
    {
        if (size == 0) return -1;
        CheckBackwards(index, count, nameof(index));
        for (int i = index; i > index - count; i--)
            if (Defaults.Equal(items[i], item)) return i;
        return -1;
    }

    private void CheckForwards(int index, int count, string name)
    {
        if ((uint)index > (uint)size) throw Errors.IndexOrEnd(name);
        if (count < 0 || count > size - index) throw Errors.Count();
    }

    private void CheckBackwards(int index, int count, string name)
    {
        if (size == 0 ? index != -1 : (uint)index >= (uint)size) throw Errors.Index(name);
        if (count < 0 || count > index + 1) throw Errors.Count();
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public T Find(Predicate<T> match) => FoundAt(FindIndex(match));
    public T FindLast(Predicate<T> match) => FoundAt(FindLastIndex(match));
    private T FoundAt(int index) => index < 0 ? default : items[index];
    public int FindIndex(Predicate<T> match) => FindIndex(0, size, match);
    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, size - startIndex, match);
    public int FindLastIndex(Predicate<T> match) => FindLastIndex(size - 1, size, match);
    public int FindLastIndex(int startIndex, Predicate<T> match) => FindLastIndex(startIndex, startIndex + 1, match);

    public int FindIndex(int startIndex, int count, Predicate<T> match)
    {
        CheckForwards(startIndex, count, nameof(startIndex));
        Check.NotNull(match, nameof(match));
        for (int i = startIndex; i < startIndex + count; i++)
            if (match(items[i])) return i;
        return -1;
    }

    public int FindLastIndex(int startIndex, int count, Predicate<T> match)
    {
        Check.NotNull(match, nameof(match));
        CheckBackwards(startIndex, count, nameof(startIndex));
        for (int i = startIndex; i > startIndex - count; i--)
            if (match(items[i])) return i;
        return -1;
    }

    public List<T> FindAll(Predicate<T> match)
    {
        Check.NotNull(match, nameof(match));
        var found = new List<T>();
        for (int i = 0; i < size; i++)
            if (match(items[i])) found.Add(items[i]);
        return found;
    }

    public bool TrueForAll(Predicate<T> match)
    {
        Check.NotNull(match, nameof(match));
        for (int i = 0; i < size; i++)
            if (!match(items[i])) return false;
        return true;
    }

    public void ForEach(Action<T> action)
    {
        Check.NotNull(action, nameof(action));
        int expected = version;
        for (int i = 0; i < size; i++)
        {
            action(items[i]);
            Check.Version(expected, version);
        }
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        Check.NotNull(converter, nameof(converter));
        var converted = new List<TOutput>(size);
        for (int i = 0; i < size; i++) converted.Add(converter(items[i]));
        return converted;
    }

    public List<T> Slice(int start, int length) => GetRange(start, length);

    public List<T> GetRange(int index, int count)
    {
        Check.Range(index, count, size);
        var range = new List<T>(count) { size = count };
        Array.Copy(items, index, range.items, 0, count);
        return range;
    }

    public ReadOnlyCollection<T> AsReadOnly() => new ReadOnlyCollection<T>(this);
    public T[] ToArray() => Slots.Resized(items, size, size);
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => Array.Copy(items, 0, array, arrayIndex, size);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        if (size - index < count) throw Errors.Range();
        Array.Copy(items, index, array, arrayIndex, count);
    }

    public int BinarySearch(T item) => BinarySearch(0, size, item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => BinarySearch(0, size, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        Check.Range(index, count, size);
        return Sorting.BinarySearch(items, index, count, item, comparer);
    }

    public void Reverse() => Reverse(0, size);

    public void Reverse(int index, int count)
    {
        Check.Range(index, count, size);
        Array.Reverse(items, index, count);
        version++;
    }

    public void Sort() => Sort(0, size, null);
    public void Sort(IComparer<T> comparer) => Sort(0, size, comparer);

    public void Sort(int index, int count, IComparer<T> comparer)
    {
        Check.Range(index, count, size);
        Sorting.Sort(new Span<T>(items, index, count), comparer);
        version++;
    }

    public void Sort(Comparison<T> comparison)
    {
        Sorting.Sort(new Span<T>(items, 0, size), Check.NotNull(comparison, nameof(comparison)));
        version++;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(this);
    IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);
    bool ICollection<T>.IsReadOnly => false;
    void ICollection.CopyTo(Array array, int index) => Array.Copy(items, 0, array, index, size);

    public struct Enumerator : IEnumerator<T>
    {
        private readonly List<T> list;
        private readonly int version;
        private int next; // -1 once finished
        private T current;

        internal Enumerator(List<T> list)
        {
            this.list = list;
            version = list.version;
            next = 0;
            current = default;
        }

        public T Current => current;
        object IEnumerator.Current => next > 0 ? current : throw Errors.NotEnumerating();
        public void Dispose() { }

        public bool MoveNext()
        {
            Check.Version(version, list.version);
            if ((uint)next < (uint)list.size)
            {
                current = list.items[next++];
                return true;
            }
            current = default;
            next = -1;
            return false;
        }

        void IEnumerator.Reset()
        {
            Check.Version(version, list.version);
            this = new Enumerator(list);
        }
    }
}

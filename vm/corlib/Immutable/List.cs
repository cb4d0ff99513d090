// A list that gives a changed copy in logarithmic time.
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hoist;

namespace System.Collections.Immutable;

[DefinedIn(Persistent.Library)]
public static class ImmutableList
{
    public static ImmutableList<T> Create<T>() => ImmutableList<T>.Empty;
    public static ImmutableList<T> Create<T>(T item) => Create(new ReadOnlySpan<T>(in item));
    public static ImmutableList<T> Create<T>(params T[] items) => Create(string.Listed(items, nameof(items)));
    public static ImmutableList<T> Create<T>(params ReadOnlySpan<T> items) => ImmutableList<T>.Of(Tree<T>.Of(items));
    public static ImmutableList<T> CreateRange<T>(IEnumerable<T> items) => ImmutableList<T>.Empty.AddRange(items);
    public static ImmutableList<T>.Builder CreateBuilder<T>() => ImmutableList<T>.Empty.ToBuilder();
    public static ImmutableList<TSource> ToImmutableList<TSource>(this IEnumerable<TSource> source) => CreateRange(source);
    public static ImmutableList<TSource> ToImmutableList<TSource>(this ImmutableList<TSource>.Builder builder) => builder.ToImmutable();
    public static int IndexOf<T>(this IImmutableList<T> list, T item) => list.IndexOf(item, 0, list.Count, null);
    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex) => list.IndexOf(item, startIndex, list.Count - startIndex, null);
    public static int LastIndexOf<T>(this IImmutableList<T> list, T item) => list.Count == 0 ? -1 : list.LastIndexOf(item, list.Count - 1, list.Count, null);
    public static IImmutableList<T> Remove<T>(this IImmutableList<T> list, T value) => list.Remove(value, null);
    public static IImmutableList<T> RemoveRange<T>(this IImmutableList<T> list, IEnumerable<T> items) => list.RemoveRange(items, null);
    public static IImmutableList<T> Replace<T>(this IImmutableList<T> list, T oldValue, T newValue) => list.Replace(oldValue, newValue, null);

    // The position of the first match among `count` items, going from `index` in steps of 1 or -1.
    internal static int Search<T>(IReadOnlyList<T> items, int index, int count, int step, Predicate<T> match)
    {
        Check.NotNull(match, nameof(match));
        for (; count > 0; count--, index += step)
            if (match(items[index]))
                return index;
        return -1;
    }
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableList), nameof(ImmutableList.Create))]
public sealed class ImmutableList<T> : IImmutableList<T>, IList<T>, IList, IFixedList<T>
{
    public static readonly ImmutableList<T> Empty = new(null);

    private readonly Tree<T> root;

    private ImmutableList(Tree<T> root) => this.root = root;

    internal static ImmutableList<T> Of(Tree<T> root) => root == null ? Empty : new(root);
    private static ImmutableList<T> Of(List<T> items) => Of(Tree<T>.Of(CollectionsMarshal.AsSpan(items)));

    public int Count => Tree<T>.CountOf(root);
    public bool IsEmpty => root == null;
    public T this[int index] => ItemRef(index);
    public ref readonly T ItemRef(int index) => ref root.At(Existing(index)).Item;
    public Builder ToBuilder() => new(this);

    private int Existing(int index) => (uint)index < (uint)Count ? index : throw Errors.OutOfRange(nameof(index));
    private int Gap(int index) => (uint)index <= (uint)Count ? index : throw Errors.OutOfRange(nameof(index));

    public ImmutableList<T> Clear() => Empty;
    public ImmutableList<T> Add(T value) => Insert(Count, value);
    public ImmutableList<T> AddRange(IEnumerable<T> items) => InsertRange(Count, items);
    public ImmutableList<T> Insert(int index, T item) => new(Tree<T>.Insert(root, Gap(index), item));
    public ImmutableList<T> SetItem(int index, T value) => new(root.With(Existing(index), value));
    public ImmutableList<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
    public ImmutableList<T> RemoveAt(int index) => Of(root.Without(Existing(index)));
    public ImmutableList<T> Remove(T value) => Remove(value, null);
    public ImmutableList<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);
    public ImmutableList<T> RemoveAll(Predicate<T> match) => Edited(items => items.RemoveAll(match));
    public ImmutableList<T> Reverse() => Edited(items => items.Reverse());
    public ImmutableList<T> Sort() => Edited(items => items.Sort());
    public ImmutableList<T> Sort(IComparer<T> comparer) => Edited(items => items.Sort(comparer));
    public ImmutableList<T> Sort(Comparison<T> comparison) => Edited(items => items.Sort(comparison));
    public ImmutableList<T> FindAll(Predicate<T> match) => Of(new List<T>(this).FindAll(match));
    public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) =>
        this.Select(Check.NotNull(converter, nameof(converter))).ToImmutableList();
    public ImmutableList<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
        SetItem(Persistent.Replaced(IndexOf(oldValue, 0, Count, equalityComparer)), newValue);
    public ImmutableList<T> Remove(T value, IEqualityComparer<T> equalityComparer) =>
        IndexOf(value, 0, Count, equalityComparer) is >= 0 and var index ? RemoveAt(index) : this;
    public ImmutableList<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
        Check.NotNull(items, nameof(items)).Aggregate(this, (list, item) => list.Remove(item, equalityComparer));

    public ImmutableList<T> InsertRange(int index, IEnumerable<T> items)
    {
        Gap(index);
        Check.NotNull(items, nameof(items));
        return IsEmpty ? items as ImmutableList<T> ?? Of(items.ToList()) : items.Aggregate(this, (list, item) => list.Insert(index++, item));
    }

    public ImmutableList<T> RemoveRange(int index, int count)
    {
        Persistent.RequireRange(index, count, Count);
        return Enumerable.Repeat(index, count).Aggregate(this, (list, place) => list.RemoveAt(place));
    }

    public ImmutableList<T> GetRange(int index, int count)
    {
        Persistent.RequireRange(index, count, Count);
        return Of(this.Skip(index).Take(count).ToList());
    }

    private ImmutableList<T> Edited(Action<List<T>> edit)
    {
        var items = new List<T>(this);
        edit(items);
        return Of(items);
    }

    public bool Contains(T value) => IndexOf(value) >= 0;
    public int IndexOf(T value) => FindIndex(item => Defaults.Equal(item, value));
    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public bool TrueForAll(Predicate<T> match) => this.All(Check.NotNull(match, nameof(match)).Invoke);
    public T Find(Predicate<T> match) => FindIndex(match) is >= 0 and var index ? this[index] : default;
    public T FindLast(Predicate<T> match) => FindLastIndex(match) is >= 0 and var index ? this[index] : default;
    public int FindLastIndex(Predicate<T> match) => ImmutableList.Search(this, Count - 1, Count, -1, match);
    public int BinarySearch(T item) => BinarySearch(item, null);
    public void ForEach(Action<T> action) => new List<T>(this).ForEach(action);
    public void CopyTo(T[] array) => CopyTo(array, 0);

    public int FindIndex(Predicate<T> match)
    {
        Check.NotNull(match, nameof(match));
        var walk = new Tree<T>.Walk(root);
        for (int index = 0; walk.MoveNext(); index++)
            if (match(walk.Current))
                return index;
        return -1;
    }

    public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer)
    {
        Persistent.RequireRange(index, count, Count);
        return ImmutableList.Search(this, index, count, 1, other => Defaults.Equal(equalityComparer, item, other));
    }

    public int LastIndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer)
    {
        if (IsEmpty)
            return -1;
        Persistent.RequireRange(Count - 1 - Existing(index), count, Count);
        return ImmutableList.Search(this, index, count, -1, other => Defaults.Equal(equalityComparer, item, other));
    }

    public int BinarySearch(T item, IComparer<T> comparer)
    {
        int skipped = 0;
        for (Tree<T> node = root; node != null;)
        {
            int index = skipped + Tree<T>.CountOf(node.Left), side = Defaults.Compare(comparer, item, node.Item);
            if (side == 0)
                return index;
            (node, skipped) = side < 0 ? (node.Left, skipped) : (node.Right, index + 1);
        }
        return ~skipped;
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        Persistent.Require(Runs.InRange(arrayIndex, Count, Check.NotNull(array, nameof(array)).Length), nameof(arrayIndex));
        foreach (T item in this)
            array[arrayIndex++] = item;
    }

    public Enumerator GetEnumerator() => new(root);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IImmutableList<T> IImmutableList<T>.Add(T value) => Add(value);
    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => AddRange(items);
    IImmutableList<T> IImmutableList<T>.Clear() => Clear();
    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Insert(index, element);
    IImmutableList<T> IImmutableList<T>.InsertRange(int index, IEnumerable<T> items) => InsertRange(index, items);
    IImmutableList<T> IImmutableList<T>.Remove(T value, IEqualityComparer<T> comparer) => Remove(value, comparer);
    IImmutableList<T> IImmutableList<T>.RemoveAll(Predicate<T> match) => RemoveAll(match);
    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => RemoveAt(index);
    IImmutableList<T> IImmutableList<T>.RemoveRange(IEnumerable<T> items, IEqualityComparer<T> comparer) => RemoveRange(items, comparer);
    IImmutableList<T> IImmutableList<T>.RemoveRange(int index, int count) => RemoveRange(index, count);
    IImmutableList<T> IImmutableList<T>.Replace(T oldValue, T newValue, IEqualityComparer<T> comparer) =>
        Replace(oldValue, newValue, comparer);
    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);

    public struct Enumerator : IEnumerator<T>
    {
        private Tree<T>.Walk walk;

        internal Enumerator(Tree<T> root) => walk = new(root);

        public T Current => walk.Current;
        object IEnumerator.Current => Current;
        public bool MoveNext() => walk.MoveNext();
        public void Reset() => walk.Reset();
        public void Dispose() { }
    }

    public sealed class Builder : IList<T>, IList, IReadOnlyList<T>, IUntypedList<T>
    {
        private ImmutableList<T> list;

        internal Builder(ImmutableList<T> list) => this.list = list;

        public int Count => list.Count;
        public T this[int index] { get => list[index]; set => list = list.SetItem(index, value); }
        public ImmutableList<T> ToImmutable() => list;
        public void Add(T item) => list = list.Add(item);
        public void AddRange(IEnumerable<T> items) => list = list.AddRange(items);
        public void Insert(int index, T item) => list = list.Insert(index, item);
        public void InsertRange(int index, IEnumerable<T> items) => list = list.InsertRange(index, items);
        public bool Remove(T item) => list != (list = list.Remove(item));
        public int RemoveAll(Predicate<T> match) => Count - (list = list.RemoveAll(match)).Count;
        public void RemoveAt(int index) => list = list.RemoveAt(index);
        public void Clear() => list = Empty;
        public void Reverse() => list = list.Reverse();
        public void Sort() => list = list.Sort();
        public void Sort(IComparer<T> comparer) => list = list.Sort(comparer);
        public void Sort(Comparison<T> comparison) => list = list.Sort(comparison);
        public bool Contains(T item) => list.Contains(item);
        public int IndexOf(T item) => list.IndexOf(item);
        public void CopyTo(T[] array, int arrayIndex) => list.CopyTo(array, arrayIndex);
        public Enumerator GetEnumerator() => list.GetEnumerator();
        bool ICollection<T>.IsReadOnly => false;
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}

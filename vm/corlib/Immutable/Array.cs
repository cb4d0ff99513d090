// An array that no one can change. A change copies all of it.
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hoist;

namespace System.Collections.Immutable;

[DefinedIn(Persistent.Library)]
public static class ImmutableArray
{
    public static ImmutableArray<T> Create<T>() => ImmutableArray<T>.Empty;
    public static ImmutableArray<T> Create<T>(T item) => Create(new ReadOnlySpan<T>(in item));
    public static ImmutableArray<T> Create<T>(params T[] items) => Create(new ReadOnlySpan<T>(items));
    public static ImmutableArray<T> Create<T>(params ReadOnlySpan<T> items) => new(items.ToArray());
    public static ImmutableArray<T> Create<T>(T item1, T item2) => new([item1, item2]);
    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3) => new([item1, item2, item3]);
    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3, T item4) => new([item1, item2, item3, item4]);
    public static ImmutableArray<T> Create<T>(Span<T> items) => new(items.ToArray());
    public static ImmutableArray<T> Create<T>(T[] items, int start, int length) =>
        new ImmutableArray<T>(Check.NotNull(items, nameof(items))).Slice(start, length);
    public static ImmutableArray<T> Create<T>(ImmutableArray<T> items, int start, int length) => items.Slice(start, length);
    public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items) =>
        items is ImmutableArray<T> same ? same : new(Check.NotNull(items, nameof(items)).ToArray());
    public static ImmutableArray<TResult> CreateRange<TSource, TResult>(ImmutableArray<TSource> items, Func<TSource, TResult> selector) =>
        CreateRange(items.Select(selector));
    public static ImmutableArray<T>.Builder CreateBuilder<T>() => new(8);
    public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) => new(initialCapacity);
    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this IEnumerable<TSource> items) => CreateRange(items);
    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this ImmutableArray<TSource>.Builder builder) => builder.ToImmutable();
    public static ImmutableArray<T> ToImmutableArray<T>(this ReadOnlySpan<T> items) => Create(items);
    public static ImmutableArray<T> ToImmutableArray<T>(this Span<T> items) => Create(items);
    public static int BinarySearch<T>(this ImmutableArray<T> array, T value) => Array.BinarySearch(array.items, value);
    public static int BinarySearch<T>(this ImmutableArray<T> array, T value, IComparer<T> comparer) => Array.BinarySearch(array.items, value, comparer);
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableArray), nameof(ImmutableArray.Create))]
public readonly struct ImmutableArray<T> : IImmutableList<T>, IList<T>, IList, IEquatable<ImmutableArray<T>>, IFixedList<T>
{
    public static readonly ImmutableArray<T> Empty = new([]);

    internal readonly T[] items; // null in the default value

    internal ImmutableArray(T[] items) => this.items = items;

    public int Length => items.Length;
    public bool IsDefault => items == null;
    public bool IsEmpty => items.Length == 0;
    public bool IsDefaultOrEmpty => IsDefault || IsEmpty;
    public T this[int index] => items[index];
    public ref readonly T ItemRef(int index) => ref AsSpan()[index];
    public ReadOnlySpan<T> AsSpan() => items;
    public ReadOnlySpan<T> AsSpan(int start, int length) => new(items, start, length);
    public ReadOnlyMemory<T> AsMemory() => items;
    public IEnumerable<TResult> OfType<TResult>() => (items ?? []).OfType<TResult>();
    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) => Array.Copy(items, 0, destination, destinationIndex, Length);

    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Slots.IndexOf(items, item, 0, Length);
    public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, Length - startIndex, null);
    public int LastIndexOf(T item) => Array.LastIndexOf(items, item);

    public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer)
    {
        Persistent.Require((uint)startIndex < (uint)Length || (startIndex | count) == 0, nameof(startIndex));
        Persistent.Require(Runs.InRange(startIndex, count, Length), nameof(count));
        return AsSpan(startIndex, count).IndexOf(item, equalityComparer) is >= 0 and var found ? startIndex + found : -1;
    }

    public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer)
    {
        Persistent.Require((uint)startIndex < (uint)Length || (startIndex | count) == 0, nameof(startIndex));
        Persistent.Require((uint)count <= startIndex + 1, nameof(count));
        return ImmutableList.Search(items, startIndex, count, -1, other => Defaults.Equal(equalityComparer, item, other));
    }

    public ImmutableArray<T> Clear() => Empty;
    public ImmutableArray<T> Add(T item) => Insert(Length, item);
    public ImmutableArray<T> AddRange(IEnumerable<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params T[] items) => Splice(Length, 0, items);
    public ImmutableArray<T> AddRange(params ReadOnlySpan<T> items) => Splice(Length, 0, items);
    public ImmutableArray<T> Insert(int index, T item) => Splice(index, 0, new ReadOnlySpan<T>(in item));
    public ImmutableArray<T> InsertRange(int index, IEnumerable<T> items) => InsertRange(index, items.ToImmutableArray());
    public ImmutableArray<T> InsertRange(int index, ImmutableArray<T> items) => Splice(index, 0, items.items);
    public ImmutableArray<T> InsertRange(int index, T[] items) => Splice(index, 0, items);
    public ImmutableArray<T> RemoveAt(int index) => RemoveRange(index, 1);
    public ImmutableArray<T> RemoveRange(int index, int length) => Splice(index, length, default);
    public ImmutableArray<T> Remove(T item) => Remove(item, null);
    public ImmutableArray<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);
    public ImmutableArray<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
    public ImmutableArray<T> Sort() => Sort((IComparer<T>)null);
    public ImmutableArray<T> Sort(Comparison<T> comparison) => Sort(Comparer<T>.Create(comparison));
    public ImmutableArray<T> SetItem(int index, T item) =>
        (uint)index < (uint)Length ? Splice(index, 1, new ReadOnlySpan<T>(in item)) : throw Errors.OutOfRange(nameof(index));
    public ImmutableArray<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
        SetItem(Persistent.Replaced(IndexOf(oldValue, 0, Length, equalityComparer)), newValue);
    public ImmutableArray<T> Remove(T item, IEqualityComparer<T> equalityComparer) =>
        IndexOf(item, 0, Length, equalityComparer) is >= 0 and var index ? RemoveAt(index) : this;
    public ImmutableArray<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
        Check.NotNull(items, nameof(items)).Aggregate(this, (array, item) => array.Remove(item, equalityComparer));

    private ImmutableArray<T> Splice(int index, int length, ReadOnlySpan<T> added)
    {
        Persistent.RequireRange(index, length, Length, countName: nameof(length));
        if (length == 0 && added.IsEmpty)
            return this;
        var result = new T[Length - length + added.Length];
        Array.Copy(items, result, index);
        added.CopyTo(result.AsSpan(index));
        Array.Copy(items, index + length, result, index + added.Length, Length - length - index);
        return new(result);
    }

    public ImmutableArray<T> Slice(int start, int length)
    {
        Persistent.RequireRange(start, length, Length, nameof(start), nameof(length));
        return new(AsSpan(start, length).ToArray());
    }

    public ImmutableArray<T> RemoveAll(Predicate<T> match)
    {
        var kept = new List<T>(items);
        return kept.RemoveAll(match) == 0 ? this : new(kept.ToArray());
    }

    // Ties in an array that is already in order stay where they are.
    public ImmutableArray<T> Sort(IComparer<T> comparer)
    {
        int ordered = 1;
        while (ordered < Length && Defaults.Compare(comparer, items[ordered - 1], items[ordered]) <= 0)
            ordered++;
        if (ordered >= Length)
            return this;
        T[] sorted = AsSpan().ToArray();
        Array.Sort(sorted, comparer);
        return new(sorted);
    }

    public Builder ToBuilder()
    {
        var builder = new Builder(IsEmpty ? 8 : Length);
        builder.AddRange(items);
        return builder;
    }

    public bool Equals(ImmutableArray<T> other) => items == other.items;
    public override bool Equals(object obj) => obj is ImmutableArray<T> other && Equals(other);
    public override int GetHashCode() => RuntimeHelpers.GetHashCode(items);
    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.Equals(right);
    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => !left.Equals(right);

    private IList<T> Initialized => items ?? throw new InvalidOperationException("This operation cannot be performed on a default " +
        "instance of ImmutableArray<T>.  Consider initializing the array, or checking the ImmutableArray<T>.IsDefault property.");

    public Enumerator GetEnumerator() => new(items);
    int ICollection.Count => Initialized.Count;
    int ICollection<T>.Count => Initialized.Count;
    int IReadOnlyCollection<T>.Count => Initialized.Count;
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Initialized.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => Initialized.GetEnumerator();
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

    public struct Enumerator
    {
        private readonly T[] items;
        private readonly int length;
        private int index = -1;

        internal Enumerator(T[] items) => (this.items, length) = (items, items.Length);

        public T Current => items[index];
        public bool MoveNext() => ++index < length;
    }

    public sealed class Builder : IList<T>, IReadOnlyList<T>
    {
        private List<T> list;

        internal Builder(int capacity) => list = capacity >= 0 ? new(capacity) : throw Errors.OutOfRange(nameof(capacity));

        public int Capacity { get => list.Capacity; set => list.Capacity = value; }
        public int Count { get => list.Count; set => CollectionsMarshal.SetCount(list, value); }
        public T this[int index] { get => CollectionsMarshal.AsSpan(list)[index]; set => CollectionsMarshal.AsSpan(list)[index] = value; }
        public void Add(T item) => list.Add(item);
        public void AddRange(IEnumerable<T> items) => list.AddRange(Check.NotNull(items, nameof(items)));
        public void AddRange(params T[] items) => AddRange((IEnumerable<T>)items);
        public void AddRange(params ReadOnlySpan<T> items) => list.AddRange(items);
        public void AddRange(ImmutableArray<T> items) => AddRange(items.items);
        public void Insert(int index, T item) => list.Insert((uint)index <= Count ? index : throw Errors.OutOfRange(nameof(index)), item);
        public void RemoveAt(int index) => list.RemoveAt((uint)index < Count ? index : throw Errors.OutOfRange(nameof(index)));
        public bool Remove(T element) => list.Remove(element);
        public void RemoveAll(Predicate<T> match) => list.RemoveAll(match);
        public void Clear() => list.Clear();
        public void Reverse() => list.Reverse();
        public void Sort() => list.Sort();
        public void Sort(IComparer<T> comparer) => list.Sort(comparer);
        public void Sort(Comparison<T> comparison) => list.Sort(comparison);
        public bool Contains(T item) => list.Contains(item);
        public int IndexOf(T item) => list.IndexOf(item);
        public void CopyTo(T[] array, int index) => list.CopyTo(array, index);
        public T[] ToArray() => list.ToArray();
        public ImmutableArray<T> ToImmutable() => new(ToArray());
        public ImmutableArray<T> MoveToImmutable() =>
            Count == Capacity ? DrainToImmutable() : throw new InvalidOperationException("MoveToImmutable can only be performed when Count equals Capacity.");

        public ImmutableArray<T> DrainToImmutable()
        {
            ImmutableArray<T> drained = Count == Capacity ? new(list.items) : ToImmutable();
            list = [];
            return drained;
        }

        public IEnumerator<T> GetEnumerator()
        {
            for (int i = 0; i < Count; i++)
                yield return this[i];
        }

        bool ICollection<T>.IsReadOnly => false;
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}

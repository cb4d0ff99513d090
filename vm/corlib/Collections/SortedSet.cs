// An ordered set. A view between two bounds is another SortedSet over the same tree.
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public class SortedSet<T> : ISet<T>, IReadOnlySet<T>, ICollection, IUntypedCollection
{
    private readonly SortedTree<T, Nothing> tree;
    private readonly bool isView;
    private readonly T lower;
    private readonly T upper;

    public SortedSet() => tree = new SortedTree<T, Nothing>(null);
    public SortedSet(IComparer<T> comparer) => tree = new SortedTree<T, Nothing>(comparer);
    public SortedSet(IEnumerable<T> collection) : this(collection, null) { }
    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer) =>
        UnionWith(Check.NotNull(collection, nameof(collection)));

    private SortedSet(SortedTree<T, Nothing> tree, T lower, T upper)
    {
        this.tree = tree;
        this.lower = lower;
        this.upper = upper;
        isView = true;
    }

    public int Count
    {
        get
        {
            if (!isView) return tree.Count;
            int count = 0;
            for (Enumerator items = GetEnumerator(); items.MoveNext();) count++;
            return count;
        }
    }

    public IComparer<T> Comparer => tree.Comparer;
    public T Min => KeyInRange(tree.First(1, isView, lower));
    public T Max => KeyInRange(tree.First(-1, isView, upper));
    private bool InRange(T item) => !isView || (tree.Compare(lower, item) <= 0 && tree.Compare(item, upper) <= 0);
    private T KeyInRange(SortedTree<T, Nothing>.Node node) => node != null && InRange(node.Key) ? node.Key : default;

    public bool Add(T item) => InRange(item) ? tree.Add(item, default) : throw Errors.OutOfRange(nameof(item));
    public bool Remove(T item) => InRange(item) && tree.Remove(item);
    public virtual bool Contains(T item) => TryGetValue(item, out _);

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        SortedTree<T, Nothing>.Node node = InRange(equalValue) ? tree.Find(equalValue) : null;
        actualValue = KeyInRange(node);
        return node != null;
    }

    public virtual void Clear()
    {
        if (isView) ExceptWith(this);
        else tree.Clear();
    }

    public virtual SortedSet<T> GetViewBetween(T lowerValue, T upperValue)
    {
        if (tree.Compare(lowerValue, upperValue) > 0) throw new ArgumentException("Must be less than or equal to upperValue.", nameof(lowerValue));
        if (!InRange(lowerValue)) throw Errors.OutOfRange(nameof(lowerValue));
        if (!InRange(upperValue)) throw Errors.OutOfRange(nameof(upperValue));
        return new SortedSet<T>(tree, lowerValue, upperValue);
    }

    public IEnumerable<T> Reverse()
    {
        for (var items = new Enumerator(this, -1); items.MoveNext();) yield return items.Current;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        List<T> doomed = new List<T>(this).FindAll(match);
        ExceptWith(doomed);
        return doomed.Count;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        foreach (T item in Check.NotNull(other, nameof(other))) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        foreach (T item in new List<T>(Check.NotNull(other, nameof(other)))) Remove(item);
    }

    public virtual void IntersectWith(IEnumerable<T> other)
    {
        SortedSet<T> set = Copy(other);
        RemoveWhere(item => !set.Contains(item));
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        foreach (T item in Copy(other))
            if (!Remove(item)) Add(item);
    }

    public bool IsSubsetOf(IEnumerable<T> other) => SetRelations.IsSubset(this, Copy(other));
    public bool IsProperSubsetOf(IEnumerable<T> other) => SetRelations.IsProperSubset(this, Copy(other));
    public bool IsSupersetOf(IEnumerable<T> other) => SetRelations.ContainsAll(this, other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => SetRelations.IsProperSubset(Copy(other), this);
    public bool SetEquals(IEnumerable<T> other) => SetRelations.AreEqual(this, Copy(other));
    public bool Overlaps(IEnumerable<T> other) => SetRelations.Overlap(this, other);
    private SortedSet<T> Copy(IEnumerable<T> other) => new SortedSet<T>(Check.NotNull(other, nameof(other)), Comparer);

    public void CopyTo(T[] array) => CopyTo(array, 0, Count);
    public void CopyTo(T[] array, int index) => CopyTo(array, index, Count);
    public void CopyTo(T[] array, int index, int count) =>
        Slots.CopyTo(this, Check.Size(count, nameof(count)), array, index);
    public Enumerator GetEnumerator() => new Enumerator(this, 1);
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T item) => Add(item);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly SortedSet<T> set;
        private SortedTree<T, Nothing>.Walk walk;
        private T current;

        internal Enumerator(SortedSet<T> set, int direction)
        {
            this.set = set;
            walk = new SortedTree<T, Nothing>.Walk(set.tree, direction, set.isView, direction > 0 ? set.lower : set.upper);
            current = default;
        }

        public T Current => current;
        object IEnumerator.Current => current;
        void IEnumerator.Reset() => this = set.GetEnumerator();
        public void Dispose() { }

        public bool MoveNext()
        {
            SortedTree<T, Nothing>.Node node = walk.Next();
            bool found = node != null && set.InRange(node.Key);
            current = found ? node.Key : default;
            return found;
        }
    }
}

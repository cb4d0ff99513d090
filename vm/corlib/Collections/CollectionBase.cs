// The base class of typed collections before generics.
using Hoist;

namespace System.Collections;

[DefinedIn("System.Collections.NonGeneric")]
public abstract class CollectionBase : IList
{
    protected CollectionBase() : this(0) { }
    protected CollectionBase(int capacity) => InnerList = new ArrayList(capacity);

    protected ArrayList InnerList { get; }
    protected IList List => this;

    public int Count => InnerList.Count;

    public IEnumerator GetEnumerator() => InnerList.GetEnumerator();

    protected virtual void OnValidate(object value) => Throw.IfNull(value, nameof(value));
    protected virtual void OnClear() { }
    protected virtual void OnClearComplete() { }
    protected virtual void OnInsert(int index, object value) { }
    protected virtual void OnInsertComplete(int index, object value) { }
    protected virtual void OnRemove(int index, object value) { }
    protected virtual void OnRemoveComplete(int index, object value) { }
    protected virtual void OnSet(int index, object oldValue, object newValue) { }
    protected virtual void OnSetComplete(int index, object oldValue, object newValue) { }

    private static void Complete(Action announce, Action undo)
    {
        try
        {
            announce();
        }
        catch
        {
            undo();
            throw;
        }
    }

    public void Clear()
    {
        OnClear();
        InnerList.Clear();
        OnClearComplete();
    }

    public void RemoveAt(int index)
    {
        object value = InnerList[index];
        OnValidate(value);
        OnRemove(index, value);
        InnerList.RemoveAt(index);
        Complete(() => OnRemoveComplete(index, value), () => InnerList.Insert(index, value));
    }

    void IList.Insert(int index, object value)
    {
        OnValidate(value);
        OnInsert(index, value);
        InnerList.Insert(index, value);
        Complete(() => OnInsertComplete(index, value), () => InnerList.RemoveAt(index));
    }

    object IList.this[int index]
    {
        get => InnerList[index];
        set
        {
            object old = InnerList[index];
            OnValidate(value);
            OnSet(index, old, value);
            InnerList[index] = value;
            Complete(() => OnSetComplete(index, old, value), () => InnerList[index] = old);
        }
    }

    int IList.Add(object value)
    {
        int index = Count;
        List.Insert(index, value);
        return index;
    }

    void IList.Remove(object value)
    {
        int index = InnerList.IndexOf(value);
        if (index < 0)
            Throw.Argument("Cannot remove the specified item because it was not found in the specified Collection.");
        RemoveAt(index);
    }

    bool IList.Contains(object value) => InnerList.Contains(value);
    int IList.IndexOf(object value) => InnerList.IndexOf(value);
    bool IList.IsFixedSize => false;
    bool IList.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => InnerList;
    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
}

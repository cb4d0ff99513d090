// A collection that announces its changes, and the base class of typed collections before generics.
using System.Collections.Generic;
using System.Collections.Specialized;
using System.ComponentModel;
using Hoist;

namespace System.Collections.Specialized
{
    [DefinedIn("System.ObjectModel")]
    public enum NotifyCollectionChangedAction { Add, Remove, Replace, Move, Reset }

    [DefinedIn("System.ObjectModel")]
    public delegate void NotifyCollectionChangedEventHandler(object sender, NotifyCollectionChangedEventArgs e);

    [DefinedIn("System.ObjectModel")]
    public interface INotifyCollectionChanged
    {
        event NotifyCollectionChangedEventHandler CollectionChanged;
    }

    [DefinedIn("System.ObjectModel")]
    public class NotifyCollectionChangedEventArgs : EventArgs
    {
        public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action) : this(action, null, -1, null, -1) { }

        // An index of -1 means that there is no such item.
        internal NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object newItem, int newIndex,
            object oldItem, int oldIndex)
        {
            Action = action;
            NewItems = newIndex < 0 ? null : new object[] { newItem };
            OldItems = oldIndex < 0 ? null : new object[] { oldItem };
            NewStartingIndex = newIndex;
            OldStartingIndex = oldIndex;
        }

        public NotifyCollectionChangedAction Action { get; }
        public IList NewItems { get; }
        public IList OldItems { get; }
        public int NewStartingIndex { get; }
        public int OldStartingIndex { get; }
    }
}

namespace System.Collections.ObjectModel
{
    [DefinedIn("System.ObjectModel")]
    public class ObservableCollection<T> : Collection<T>, INotifyCollectionChanged, INotifyPropertyChanged
    {
        private int _raising;

        public ObservableCollection() { }
        public ObservableCollection(IEnumerable<T> collection) : base(new List<T>(collection)) { }
        public ObservableCollection(List<T> list) : base(new List<T>(list)) { }

        public virtual event NotifyCollectionChangedEventHandler CollectionChanged;
        protected virtual event PropertyChangedEventHandler PropertyChanged;

        event PropertyChangedEventHandler INotifyPropertyChanged.PropertyChanged
        {
            add => PropertyChanged += value;
            remove => PropertyChanged -= value;
        }

        public void Move(int oldIndex, int newIndex) => MoveItem(oldIndex, newIndex);

        protected virtual void MoveItem(int oldIndex, int newIndex)
        {
            CheckReentrancy();
            T item = this[oldIndex];
            base.RemoveItem(oldIndex);
            base.InsertItem(newIndex, item);
            Announce(NotifyCollectionChangedAction.Move, item, newIndex, item, oldIndex);
        }

        protected override void InsertItem(int index, T item)
        {
            CheckReentrancy();
            base.InsertItem(index, item);
            Announce(NotifyCollectionChangedAction.Add, item, index, null, -1);
        }

        protected override void RemoveItem(int index)
        {
            CheckReentrancy();
            T old = this[index];
            base.RemoveItem(index);
            Announce(NotifyCollectionChangedAction.Remove, null, -1, old, index);
        }

        protected override void SetItem(int index, T item)
        {
            CheckReentrancy();
            T old = this[index];
            base.SetItem(index, item);
            Announce(NotifyCollectionChangedAction.Replace, item, index, old, index);
        }

        protected override void ClearItems()
        {
            CheckReentrancy();
            base.ClearItems();
            Announce(NotifyCollectionChangedAction.Reset, null, -1, null, -1);
        }

        protected void CheckReentrancy()
        {
            if (_raising > 0 && CollectionChanged != null && !CollectionChanged.HasSingleTarget)
                Throw.InvalidOperation("Cannot change ObservableCollection during a CollectionChanged event.");
        }

        private void Announce(NotifyCollectionChangedAction action, object newItem, int newIndex, object oldItem, int oldIndex)
        {
            if (newIndex < 0 || oldIndex < 0)
                OnPropertyChanged(new PropertyChangedEventArgs(nameof(Count)));
            OnPropertyChanged(new PropertyChangedEventArgs("Item[]"));
            OnCollectionChanged(new NotifyCollectionChangedEventArgs(action, newItem, newIndex, oldItem, oldIndex));
        }

        protected virtual void OnPropertyChanged(PropertyChangedEventArgs e) => PropertyChanged?.Invoke(this, e);

        protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs e)
        {
            _raising++;
            try
            {
                CollectionChanged?.Invoke(this, e);
            }
            finally
            {
                _raising--;
            }
        }
    }
}

namespace System.Collections
{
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
}

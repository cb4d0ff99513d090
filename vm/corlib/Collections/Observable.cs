// Collections that announce their changes.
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
        public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem) : this(action, changedItem, -1) { }
        public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem, int index) : this(action, One(changedItem), index) { }
        public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems) : this(action, changedItems, -1) { }
        public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object newItem, object oldItem) : this(action, newItem, oldItem, -1) { }
        public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object newItem, object oldItem, int index)
            : this(action, One(newItem), index, One(oldItem), index) { }
        public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem, int index, int oldIndex)
            : this(action, One(changedItem), index, One(changedItem), oldIndex) { }

        public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems, int startingIndex) : this(action)
        {
            if (action == NotifyCollectionChangedAction.Add)
                (NewItems, NewStartingIndex) = (changedItems, startingIndex);
            else if (action == NotifyCollectionChangedAction.Remove)
                (OldItems, OldStartingIndex) = (changedItems, startingIndex);
            else if (action != NotifyCollectionChangedAction.Reset)
                Throw.Argument("Constructor only supports either a Reset, Add, or Remove action.", nameof(action));
        }

        internal static IList One(object item) => Array.AsReadOnly([item]);

        internal NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList newItems, int newIndex,
            IList oldItems, int oldIndex)
        {
            Action = action;
            NewItems = newItems;
            OldItems = oldItems;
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
            OnCollectionChanged(new(action, Listed(newItem, newIndex), newIndex, Listed(oldItem, oldIndex), oldIndex));

            static IList Listed(object item, int index) => index < 0 ? null : NotifyCollectionChangedEventArgs.One(item);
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

    [DefinedIn("System.ObjectModel")]
    public class ReadOnlyObservableCollection<T> : ReadOnlyCollection<T>, INotifyCollectionChanged, INotifyPropertyChanged
    {
        public ReadOnlyObservableCollection(ObservableCollection<T> list) : base(list)
        {
            list.CollectionChanged += (_, args) => OnCollectionChanged(args);
            ((INotifyPropertyChanged)list).PropertyChanged += (_, args) => OnPropertyChanged(args);
        }

        protected virtual event NotifyCollectionChangedEventHandler CollectionChanged;
        protected virtual event PropertyChangedEventHandler PropertyChanged;

        event NotifyCollectionChangedEventHandler INotifyCollectionChanged.CollectionChanged
        {
            add => CollectionChanged += value;
            remove => CollectionChanged -= value;
        }

        event PropertyChangedEventHandler INotifyPropertyChanged.PropertyChanged
        {
            add => PropertyChanged += value;
            remove => PropertyChanged -= value;
        }

        protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs args) => CollectionChanged?.Invoke(this, args);
        protected virtual void OnPropertyChanged(PropertyChangedEventArgs args) => PropertyChanged?.Invoke(this, args);
    }
}

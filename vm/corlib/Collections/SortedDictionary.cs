// An ordered map in a balanced tree.
using Hoist;

namespace System.Collections.Generic;

[DefinedIn("System.Collections")]
public class SortedDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IDictionary, IUntypedDictionary<TKey, TValue>,
    IReadOnlyDictionary<TKey, TValue>
{
    private readonly SortedTree<TKey, TValue> tree;

    public SortedDictionary() => tree = new SortedTree<TKey, TValue>(null);
    public SortedDictionary(IComparer<TKey> comparer) => tree = new SortedTree<TKey, TValue>(comparer);
    public SortedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in Check.NotNull(dictionary, nameof(dictionary))) Add(pair.Key, pair.Value);
    }

    public int Count => tree.Count;
    public IComparer<TKey> Comparer => tree.Comparer;
    public KeyCollection Keys => new KeyCollection(this);
    public ValueCollection Values => new ValueCollection(this);
    private SortedTree<TKey, TValue>.Node Find(TKey key) => tree.Find(Check.NotNull(key, nameof(key)));

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
        set
        {
            SortedTree<TKey, TValue>.Node node = Find(key);
            if (node == null) tree.Add(key, value);
            else node.Value = value;
            tree.Version++;
        }
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        SortedTree<TKey, TValue>.Node node = Find(key);
        value = node == null ? default : node.Value;
        return node != null;
    }

    public void Add(TKey key, TValue value)
    {
        if (!tree.Add(Check.NotNull(key, nameof(key)), value)) throw Errors.DuplicateKey(new KeyValuePair<TKey, TValue>(key, value));
    }

    public bool Remove(TKey key) => tree.Remove(Check.NotNull(key, nameof(key)));
    public bool ContainsKey(TKey key) => Find(key) != null;
    public bool ContainsValue(TValue value) => Slots.Contains(Values, value);
    public void Clear() => tree.Clear();
    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => Slots.CopyTo(this, Count, array, index);
    public Enumerator GetEnumerator() => new Enumerator(tree);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        private readonly SortedTree<TKey, TValue> tree;
        private SortedTree<TKey, TValue>.Walk walk;
        private KeyValuePair<TKey, TValue> current;

        internal Enumerator(SortedTree<TKey, TValue> tree)
        {
            this.tree = tree;
            walk = new SortedTree<TKey, TValue>.Walk(tree, 1, false, default);
            current = default;
        }

        public KeyValuePair<TKey, TValue> Current => current;
        object IEnumerator.Current => current;
        object IDictionaryEnumerator.Key => current.Key;
        object IDictionaryEnumerator.Value => current.Value;
        DictionaryEntry IDictionaryEnumerator.Entry => new DictionaryEntry(current.Key, current.Value);
        void IEnumerator.Reset() => Restart();
        internal void Restart() => this = new Enumerator(tree);
        public void Dispose() { }

        public bool MoveNext()
        {
            SortedTree<TKey, TValue>.Node node = walk.Next();
            current = node == null ? default : new KeyValuePair<TKey, TValue>(node.Key, node.Value);
            return node != null;
        }
    }

    public sealed class KeyCollection : ICollection<TKey>, ICollection, IReadOnlyCollection<TKey>, IFixedCollection<TKey>
    {
        private readonly SortedDictionary<TKey, TValue> dictionary;

        public KeyCollection(SortedDictionary<TKey, TValue> dictionary) =>
            this.dictionary = Check.NotNull(dictionary, nameof(dictionary));
        public int Count => dictionary.Count;
        public void CopyTo(TKey[] array, int index) => Slots.CopyTo(this, Count, array, index);
        public Enumerator GetEnumerator() => new Enumerator(dictionary);
        public bool Contains(TKey item) => dictionary.ContainsKey(item);
        Exception IFixedCollection<TKey>.Refusal => Errors.ViewOfDictionary("key");
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            private SortedDictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> dictionary) => pairs = dictionary.GetEnumerator();
            public TKey Current => pairs.Current.Key;
            public bool MoveNext() => pairs.MoveNext();
            public void Dispose() { }
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => pairs.Restart();
        }
    }

    public sealed class ValueCollection : ICollection<TValue>, ICollection, IReadOnlyCollection<TValue>, IFixedCollection<TValue>
    {
        private readonly SortedDictionary<TKey, TValue> dictionary;

        public ValueCollection(SortedDictionary<TKey, TValue> dictionary) =>
            this.dictionary = Check.NotNull(dictionary, nameof(dictionary));
        public int Count => dictionary.Count;
        public void CopyTo(TValue[] array, int index) => Slots.CopyTo(this, Count, array, index);
        public Enumerator GetEnumerator() => new Enumerator(dictionary);
        bool ICollection<TValue>.Contains(TValue item) => dictionary.ContainsValue(item);
        Exception IFixedCollection<TValue>.Refusal => Errors.ViewOfDictionary("value");
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            private SortedDictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> dictionary) => pairs = dictionary.GetEnumerator();
            public TValue Current => pairs.Current.Value;
            public bool MoveNext() => pairs.MoveNext();
            public void Dispose() { }
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => pairs.Restart();
        }
    }
}

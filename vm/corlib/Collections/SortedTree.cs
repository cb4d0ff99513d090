// The AVL tree inside SortedSet and SortedDictionary. Nodes have no parent link, so a dropped tree is freed by counting.
using System;
using System.Collections.Generic;

namespace Hoist;

internal sealed class SortedTree<TKey, TValue>
{
    internal sealed class Node
    {
        public Node Left;
        public Node Right;
        public TKey Key;
        public TValue Value;
        public int Height = 1;
    }

    private readonly IComparer<TKey> comparer;
    private Node root;
    public int Count;
    public int Version;

    public SortedTree(IComparer<TKey> comparer) => this.comparer = Defaults.NullIfDefault(comparer);
    public IComparer<TKey> Comparer => comparer ?? Comparer<TKey>.Default;
    public int Compare(TKey x, TKey y) => Defaults.Compare(comparer, x, y);

    public Node Find(TKey key)
    {
        Node node = root;
        while (node != null)
        {
            int order = Compare(key, node.Key);
            if (order == 0) break;
            node = order < 0 ? node.Left : node.Right;
        }
        return node;
    }

    // The first node met when walking in a direction (1 up, -1 down) from a bound, itself included, or from the very end.
    public Node First(int direction, bool bounded, TKey bound)
    {
        Node best = null;
        for (Node node = root; node != null;)
        {
            bool reached = Reaches(node, direction, bounded, bound);
            if (reached) best = node;
            node = reached == direction > 0 ? node.Left : node.Right;
        }
        return best;
    }

    private bool Reaches(Node node, int direction, bool bounded, TKey bound) =>
        !bounded || Math.Sign(Compare(node.Key, bound)) != -direction;

    public bool Add(TKey key, TValue value)
    {
        int before = Count;
        root = Insert(root, key, value);
        return Count != before;
    }

    public bool Remove(TKey key)
    {
        int before = Count;
        root = Delete(root, key);
        return Count != before;
    }

    public void Clear()
    {
        root = null;
        Count = 0;
        Version++;
    }

    private Node Insert(Node node, TKey key, TValue value)
    {
        if (node == null)
        {
            Count++;
            Version++;
            return new Node { Key = key, Value = value };
        }
        int order = Compare(key, node.Key);
        if (order < 0) node.Left = Insert(node.Left, key, value);
        else if (order > 0) node.Right = Insert(node.Right, key, value);
        return Balance(node);
    }

    private Node Delete(Node node, TKey key)
    {
        if (node == null) return null;
        int order = Compare(key, node.Key);
        if (order < 0) node.Left = Delete(node.Left, key);
        else if (order > 0) node.Right = Delete(node.Right, key);
        else
        {
            Count--;
            Version++;
            if (node.Left == null || node.Right == null) return node.Left ?? node.Right;
            node.Right = MoveLeast(node.Right, node);
        }
        return Balance(node);
    }

    private static Node MoveLeast(Node node, Node target)
    {
        if (node.Left == null)
        {
            target.Key = node.Key;
            target.Value = node.Value;
            return node.Right;
        }
        node.Left = MoveLeast(node.Left, target);
        return Balance(node);
    }

    private static int Height(Node node) => node == null ? 0 : node.Height;
    private static int Lean(Node node) => Height(node.Right) - Height(node.Left);

    private static Node Measure(Node node)
    {
        node.Height = Math.Max(Height(node.Left), Height(node.Right)) + 1;
        return node;
    }

    private static Node Balance(Node node)
    {
        int lean = Lean(node);
        if (lean > 1 && Lean(node.Right) < 0) node.Right = LiftLeft(node.Right);
        if (lean < -1 && Lean(node.Left) > 0) node.Left = LiftRight(node.Left);
        return lean > 1 ? LiftRight(node) : lean < -1 ? LiftLeft(node) : Measure(node);
    }

    private static Node LiftLeft(Node node)
    {
        Node top = node.Left;
        node.Left = top.Right;
        top.Right = Measure(node);
        return Measure(top);
    }

    private static Node LiftRight(Node node)
    {
        Node top = node.Right;
        node.Right = top.Left;
        top.Left = Measure(node);
        return Measure(top);
    }

    // Visits the nodes in the order and from the place that First describes.
    internal struct Walk
    {
        private readonly SortedTree<TKey, TValue> tree;
        private readonly Node[] pending;
        private readonly int direction;
        private readonly int version;
        private int depth;

        public Walk(SortedTree<TKey, TValue> tree, int direction, bool bounded, TKey bound)
        {
            this.tree = tree;
            this.direction = direction;
            pending = new Node[Height(tree.root)];
            version = tree.Version;
            depth = 0;
            Descend(tree.root, bounded, bound);
        }

        public Node Next()
        {
            if (version != tree.Version) throw Errors.ModifiedSinceCreation();
            if (depth == 0) return null;
            Node node = pending[--depth];
            Descend(direction > 0 ? node.Right : node.Left, false, default);
            return node;
        }

        private void Descend(Node node, bool bounded, TKey bound)
        {
            while (node != null)
            {
                bool reached = tree.Reaches(node, direction, bounded, bound);
                if (reached) pending[depth++] = node;
                node = reached == direction > 0 ? node.Left : node.Right;
            }
        }
    }
}

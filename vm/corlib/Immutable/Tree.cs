// The balanced tree inside the immutable lists, sets and dictionaries. A change copies the path to it and shares the rest.
using System;
using System.Collections.Generic;

namespace Hoist;

internal static class Persistent
{
    public const string Library = "System.Collections.Immutable";

    public static void Require(bool isInRange, string name)
    {
        if (!isInRange)
            throw Errors.OutOfRange(name);
    }

    public static void RequireRange(int index, int count, int size, string indexName = "index", string countName = "count")
    {
        Require((uint)index <= (uint)size, indexName);
        Require((uint)count <= (uint)(size - index), countName);
    }

    public static int Replaced(int index) => index >= 0 ? index : throw new ArgumentException("Cannot find the old value", "oldValue");
    public static Exception Empty() => new InvalidOperationException("This operation does not apply to an empty instance.");
}

// An AVL tree whose items are found by position. Null is the empty one.
internal sealed class Tree<T>
{
    public readonly Tree<T> Left, Right;
    public readonly T Item;
    private readonly int count, height;

    private Tree(Tree<T> left, T item, Tree<T> right)
    {
        (Left, Item, Right) = (left, item, right);
        count = CountOf(left) + 1 + CountOf(right);
        height = Math.Max(HeightOf(left), HeightOf(right)) + 1;
    }

    public static int CountOf(Tree<T> tree) => tree == null ? 0 : tree.count;
    private static int HeightOf(Tree<T> tree) => tree == null ? 0 : tree.height;

    public static Tree<T> Of(ReadOnlySpan<T> items)
    {
        int middle = items.Length / 2;
        return items.IsEmpty ? null : new(Of(items[..middle]), items[middle], Of(items[(middle + 1)..]));
    }

    public Tree<T> At(int index)
    {
        Tree<T> node = this;
        for (int before; index != (before = CountOf(node.Left));)
            (node, index) = index < before ? (node.Left, index) : (node.Right, index - before - 1);
        return node;
    }

    public Tree<T> With(int index, T item)
    {
        int before = CountOf(Left);
        return index < before ? new(Left.With(index, item), Item, Right)
            : index > before ? new(Left, Item, Right.With(index - before - 1, item)) : new(Left, item, Right);
    }

    public static Tree<T> Insert(Tree<T> tree, int index, T item)
    {
        if (tree == null)
            return new(null, item, null);
        int before = CountOf(tree.Left);
        return index <= before ? Balanced(Insert(tree.Left, index, item), tree.Item, tree.Right)
            : Balanced(tree.Left, tree.Item, Insert(tree.Right, index - before - 1, item));
    }

    public Tree<T> Without(int index)
    {
        int before = CountOf(Left);
        if (index != before)
            return index < before ? Balanced(Left.Without(index), Item, Right) : Balanced(Left, Item, Right.Without(index - before - 1));
        return Left == null || Right == null ? Left ?? Right : Balanced(Left, Right.At(0).Item, Right.Without(0));
    }

    // The heights of the two sides differ by at most two.
    private static Tree<T> Balanced(Tree<T> left, T item, Tree<T> right)
    {
        if (HeightOf(left) > HeightOf(right) + 1)
        {
            Tree<T> inner = left.Right;
            return HeightOf(inner) <= HeightOf(left.Left) ? new(left.Left, left.Item, new(inner, item, right))
                : new(new(left.Left, left.Item, inner.Left), inner.Item, new(inner.Right, item, right));
        }
        if (HeightOf(right) > HeightOf(left) + 1)
        {
            Tree<T> inner = right.Left;
            return HeightOf(inner) <= HeightOf(right.Right) ? new(new(left, item, inner), right.Item, right.Right)
                : new(new(left, item, inner.Left), inner.Item, new(inner.Right, right.Item, right.Right));
        }
        return new(left, item, right);
    }

    internal struct Walk(Tree<T> root)
    {
        private readonly Tree<T>[] pending = new Tree<T>[HeightOf(root)];
        private Tree<T> next = root, current;
        private int depth;

        public T Current => current != null ? current.Item : throw new InvalidOperationException();
        public void Reset() => this = new Walk(root);

        public bool MoveNext()
        {
            for (; next != null; next = next.Left)
                pending[depth++] = next;
            current = depth > 0 ? pending[--depth] : null;
            next = current?.Right;
            return current != null;
        }
    }
}

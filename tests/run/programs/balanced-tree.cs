// Ref conditionals and ref parameters in a generic class.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

public class Tree<TKey, TValue> : IEnumerable<KeyValuePair<TKey, TValue>> where TKey : IComparable<TKey>
{
    private sealed class Node { internal TKey Key; internal TValue Value; internal Node Left, Right; internal int Height = 1; }
    private Node root;
    private static int H(Node n) { return n == null ? 0 : n.Height; }
    private static void Rotate(ref Node n, bool left)
    {
        Node top = left ? n.Right : n.Left;
        ref Node inner = ref left ? ref top.Left : ref top.Right;
        (left ? ref n.Right : ref n.Left) = inner;
        inner = n;
        n.Height = Math.Max(H(n.Left), H(n.Right)) + 1;
        (n = top).Height = Math.Max(H(top.Left), H(top.Right)) + 1;
    }
    private static void Insert(ref Node n, TKey key, TValue value)
    {
        if (n == null) { n = new Node { Key = key, Value = value }; return; }
        int order = key.CompareTo(n.Key);
        if (order == 0) n.Value = value; else Insert(ref order < 0 ? ref n.Left : ref n.Right, key, value);
        n.Height = 1 + Math.Max(H(n.Left), H(n.Right));
        switch (H(n.Left) - H(n.Right))
        {
            case > 1: if (H(n.Left.Left) < H(n.Left.Right)) Rotate(ref n.Left, true); Rotate(ref n, false); break;
            case < -1: if (H(n.Right.Right) < H(n.Right.Left)) Rotate(ref n.Right, false); Rotate(ref n, left: true); break;
        }
    }
    public void Add(TKey key, TValue value = default(TValue)) { Insert(ref root, key, value); }
    public int Height { get { return H(root); } }
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator()
    {
        var path = new Stack<Node>();
        for (Node n = root; n != null || path.Count > 0; n = n.Right)
        {
            for (; n != null; n = n.Left) path.Push(n);
            n = path.Pop();
            yield return new KeyValuePair<TKey, TValue>(n.Key, n.Value);
        }
    }
    IEnumerator IEnumerable.GetEnumerator() { return GetEnumerator(); }
}
class Test
{
    static void Main()
    {
        var tree = new Tree<int, string> { 5, { 3, "three" }, 4 };
        var random = new Random(7);
        for (int i = 0; i < 200; i++) tree.Add(random.Next(6, 1000), i.ToString());
        Console.WriteLine("{0} {1} {2}", tree.Height, tree.Count(), String.Join("", tree.Take(4)));
    }
}

// Rectangular arrays, nullable comparisons and linked lists.
using System;
using System.Collections.Generic;
using System.Linq;

class Program
{
    class Node : IComparable<Node>
    {
        public char? Symbol; public int Weight; public Node Zero, One;
        public int CompareTo(Node o) => Weight != o.Weight ? Weight - o.Weight : Nullable.Compare(Symbol, o.Symbol);
        public IEnumerable<KeyValuePair<char, string>> Codes(string prefix = "") =>
            Symbol.HasValue ? new[] { KeyValuePair.Create((char)Symbol, prefix) } : Zero.Codes(prefix + 0).Union(One.Codes(prefix + 1));
    }
    static int Distance(string s, string t)
    {
        var d = new int[s.Length + 1, t.Length + 1];
        for (int i = 0; i <= s.Length; d[i, 0] = i++) ;
        for (int j = 0; j <= t.Length; d[0, j] = j++) ;
        for (int i = 1; i <= s.Length; i++)
            for (int j = 1; j <= t.Length; j++)
                d[i, j] = new[] { d[i - 1, j] + 1, d[i, j - 1] + 1, d[i - 1, j - 1] + Convert.ToInt32(s[i - 1] != t[j - 1]) }.Min();
        return d[s.Length, t.Length];
    }
    static void Main()
    {
        Console.WriteLine(Distance("kitten", "sitting"));
        var nodes = "abracadabra".GroupBy(c => c, (c, all) => new Node { Symbol = c, Weight = all.Count() }).ToList();
        while (nodes.Count > 1)
        {
            nodes.Sort();
            nodes.Add(new Node { Zero = nodes[0], One = nodes[1], Weight = nodes.GetRange(0, 2).Sum(n => n.Weight) });
            nodes.RemoveRange(0, 2);
        }
        var list = new LinkedList<KeyValuePair<char, string>>(nodes.Single().Codes());
        for (var n = list.Last; n != null; n = n.Previous) Console.Write($"{n.Value.Key}={n.Value.Value};");
        Console.WriteLine();
    }
}

// Generic sorts over IList, with comparers, ref swaps and reflection of method names.
using System;
using System.Collections.Generic;
using System.Linq;

static class Sorts
{
    static void Swap<T>(this IList<T> a, int i, int j) { T t = a[i]; a[i] = a[j]; a[j] = t; }
    static void Gnome<T>(IList<T> a, Comparison<T> c) { for (int i = 1; i < a.Count;) if (i == 0 || c(a[i - 1], a[i]) <= 0) i++; else a.Swap(i, --i); }
    static void Comb<T>(IList<T> a, Comparison<T> c)
    {
        bool swapped = true;
        for (double gap = a.Count; gap > 1 || swapped;)
        {
            gap = Math.Max(1, Math.Floor(gap / 1.247330950103979));
            swapped = false;
            for (int i = 0, g = (int)gap; i + g < a.Count; i++) if (c(a[i], a[i + g]) > 0) { a.Swap(i, i + g); swapped |= true; }
        }
    }
    static void Merge<T>(IList<T> a, Comparison<T> c)
    {
        if (a.Count < 2) return;
        T[] left = a.Take(a.Count / 2).ToArray(), right = a.Skip(left.Length).ToArray();
        Merge(left, c); Merge(right, c);
        for (int i = 0, j = 0; i + j < a.Count;) a[i + j] = j == right.Length || i < left.Length && c(left[i], right[j]) <= 0 ? left[i++] : right[j++];
    }
    static void Main()
    {
        var words = "Here are some sample strings to be sorted".Split(' ');
        Comparison<string> order = (x, y) => y.Length.CompareTo(x.Length) is var n && n != 0 ? n : string.Compare(x, y, StringComparison.OrdinalIgnoreCase);
        foreach (var sort in new Action<IList<string>, Comparison<string>>[] { Gnome, Comb, Merge, (a, c) => Array.Sort((string[])a, c) })
        {
            var copy = (string[])words.Clone();
            sort(copy, order);
            Console.WriteLine("{0,-6} {1}", sort.Method.Name.Contains('<') ? "lambda" : sort.Method.Name, String.Join(" ", copy));
        }
        int[] keys = { 3, 1, 2 }; string[] items = { "c", "a", "b" };
        Array.Sort(keys, items); Array.Reverse(items);
        Console.WriteLine(string.Concat(items) + ~Array.BinarySearch(keys, 9) + Array.FindLastIndex(words, w => w.StartsWith("s")));
    }
}

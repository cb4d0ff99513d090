// Recursive generic extension methods with nested lambdas.
using System;
using System.Collections.Generic;
using System.Linq;
using static System.Console;
using static System.Linq.Enumerable;

static class Combinatorics
{
    static IEnumerable<IEnumerable<T>> Permutations<T>(this IEnumerable<T> xs) =>
        !xs.Skip(1).Any() ? new[] { xs } : xs.SelectMany((x, i) => xs.Where((_, j) => j != i).Permutations(), (x, p) => p.Prepend(x));
    static IEnumerable<T[]> PowerSet<T>(IList<T> xs) =>
        from m in Range(0, 1 << xs.Count) select (from i in Range(0, xs.Count) where (m & (1 << i)) != 0 select xs[i]).ToArray();
    static IEnumerable<IEnumerable<T>> Product<T>(params IEnumerable<T>[] sets) =>
        sets.Aggregate(Repeat(Empty<T>(), 1), (acc, set) => from a in acc from x in set select a.Concat(new[] { x }));
    static string Show<T>(this IEnumerable<T> xs, string by = " ") => string.Join(by, xs);

    static void Main()
    {
        WriteLine("abc".Permutations().Select(p => p.Show("")).Show());
        WriteLine(PowerSet(new List<int> { 1, 2, 3 }).Select(s => $"{{{s.Show(",")}}}").Show());
        WriteLine(Product(new[] { 1, 2 }, Range(5, 2), [9]).Select(Enumerable.Sum).Show());
        WriteLine(Range(0, 6).Permutations().Count(q => Range(0, 6).All(i => Range(0, i).All(j => Math.Abs(q.ElementAt(i) - q.ElementAt(j)) != i - j))));
        WriteLine(Range(1, 5).Zip(Range(2, 9), (a, b) => a * b).Zip("vwxyz").Select(p => p.First + "" + p.Second).Chunk(2).Select(c => c.Show("+")).Show());
        WriteLine((from a in Range(1, 20) from b in Range(a, 20) let c = Math.Sqrt(a * a + b * b) where c % 1 == 0 && c <= 20 select (a, b, (int)c)).Show());
    }
}

// Iterators, patterns in conditionals and number formats.
using System;
using System.Collections.Generic;
using System.Linq;

static class Program
{
    static readonly SortedDictionary<int, string> Numerals = new SortedDictionary<int, string>
    {
        { 1000, "M" }, { 900, "CM" }, { 500, "D" }, { 400, "CD" }, { 100, "C" }, { 90, "XC" }, { 50, "L" }, { 40, "XL" }, { 10, "X" }, { 9, "IX" }, { 5, "V" }, { 4, "IV" }, { 1, "I" }
    };
    static string Roman(this int n) => n == 0 ? string.Empty : Numerals.Last(p => p.Key <= n) is var (value, text) ? text + (n - value).Roman() : null;
    static IEnumerable<long> Hailstone(long n) { for (; n != 1; n = n % 2 == 0 ? n / 2 : checked(3 * n + 1)) yield return n; yield return 1; }
    static IEnumerable<int> Primes()
    {
        var composites = new Dictionary<int, List<int>>();
        for (var n = 2; ; ++n)
            if (composites.Remove(n, out var factors)) foreach (var f in factors) (composites.TryGetValue(n + f, out var l) ? l : composites[n + f] = new List<int>()).Add(f);
            else { composites[n * n] = new List<int> { n }; yield return n; }
    }
    static void Main()
    {
        Console.WriteLine(string.Join(" ", new[] { 4, 1990, 2024 }.Select(Roman)));
        var longest = Enumerable.Range(1, 1000).Select(i => new { i, Length = Hailstone(i).Count() }).MaxBy(x => x.Length);
        Console.WriteLine($"{longest} {Primes().SkipWhile(p => p < 100).TakeWhile(p => p < 130).Select(p => p.ToString()).Aggregate((a, b) => a + ' ' + b)}");
        Console.WriteLine(string.Join(",", Enumerable.Range(1, 15).Select(i => (i % 3, i % 5) switch { (0, 0) => "FizzBuzz", (0, _) => "Fizz", (_, 0) => "Buzz", _ => (object)i })));
        Console.WriteLine($"{1234567.891:N1} {0.256:P0} {42:D5} {-1.5e-7:E2} {255:X4} {1e21} {100f / 3} {1m / 3:0.###} {TimeSpan.FromSeconds(3725)}");
    }
}

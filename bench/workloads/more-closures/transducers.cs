// Pipelines of push-based stages, put together anew for each batch, and a sort by a captured key.
using System;
using System.Collections.Generic;

class Program
{
    static Action<T> Filter<T>(Func<T, bool> keep, Action<T> next) { return item => { if (keep(item)) next(item); }; }
    static Action<T> Map<T, U>(Func<T, U> convert, Action<U> next) { return item => next(convert(item)); }
    static Func<A, C> Compose<A, B, C>(Func<A, B> first, Func<B, C> second) { return x => second(first(x)); }

    static void Repeat(int count, Action<int> body)
    {
        for (int i = 0; i < count; i++) body(i);
    }

    static void Main()
    {
        long total = 0;
        Repeat(4000000, batch =>
        {
            int modulus = 2 + (batch & 3);
            Func<int, long> scale = Compose<int, int, long>(n => n + batch, n => (long)n * modulus);
            Repeat(12, Filter<int>(n => (n & modulus) != 0, Map(scale, n => total += n & 255)));
        });
        var items = new List<int>();
        Repeat(20000, round =>
        {
            items.Clear();
            Repeat(50, i => items.Add((i * 7919 + round) % 1000));
            items.Sort((a, b) => ((a ^ round) & 1023) - ((b ^ round) & 1023));
            total += items.FindIndex(n => n > 500) + items.RemoveAll(n => n % 3 == round % 3);
        });
        Console.WriteLine(total);
    }
}

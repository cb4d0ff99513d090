// A cache whose lookups each bring a factory closure, which is seldom called.
using System;
using System.Collections.Generic;

class Cache<TKey, TValue>
{
    readonly Dictionary<TKey, TValue> items = new Dictionary<TKey, TValue>();

    public TValue GetOrAdd(TKey key, Func<TValue> make)
    {
        TValue value;
        if (items.TryGetValue(key, out value)) return value;
        if (items.Count == 5000) items.Clear();
        return items[key] = make();
    }
}

class Program
{
    static Func<int, long> Memoize(Func<Func<int, long>, int, long> step)
    {
        var known = new Cache<int, long>();
        Func<int, long> self = null;
        self = n => known.GetOrAdd(n, () => step(self, n));
        return self;
    }

    static void Main()
    {
        var names = new Cache<int, string>();
        long total = 0;
        for (int i = 0; i < 20000000; i++)
        {
            int id = (i * 31) & 4095, version = i >> 20;
            total += names.GetOrAdd(id, () => "item" + id + "." + version).Length;
        }
        for (int round = 0; round < 30000; round++)
            total += Memoize((fib, n) => n < 2 ? n : fib(n - 1) + fib(n - 2))(80) & 1023;
        Console.WriteLine(total);
    }
}

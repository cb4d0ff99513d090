// A generic cache with linked nodes, an indexer and explicit interfaces.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

#nullable enable
public sealed class Lru<K, V> : IReadOnlyDictionary<K, V> where K : notnull
{
    private readonly Dictionary<K, LinkedListNode<KeyValuePair<K, V>>> index;
    private readonly LinkedList<KeyValuePair<K, V>> order = new();
    private readonly int capacity;
    public Action<K, V>? Evicted { get; init; }

    public Lru(int capacity, IEqualityComparer<K>? comparer = null) => (this.capacity, index) = (capacity > 0 ? capacity : throw new ArgumentException(null, nameof(capacity)), new(comparer));

    public V this[K key]
    {
        get => TryGetValue(key, out V? value) ? value : throw new KeyNotFoundException($"{key}");
        set
        {
            if (index.Remove(key, out var old)) order.Remove(old);
            index.Add(key, order.AddFirst(new KeyValuePair<K, V>(key, value)));
            if (Count <= capacity) return;
            var (k, v) = order.Last!.Value;
            order.RemoveLast(); index.Remove(k); Evicted?.Invoke(k, v);
        }
    }
    public bool TryGetValue(K key, [MaybeNullWhen(false)] out V value)
    {
        bool found = index.TryGetValue(key, out var node);
        value = found ? this[key] = node!.Value.Value : default;
        return found;
    }
    public int Count => index.Count;
    public bool ContainsKey(K key) => index.ContainsKey(key);
    IEnumerable<K> IReadOnlyDictionary<K, V>.Keys => order.Select(p => p.Key);
    IEnumerable<V> IReadOnlyDictionary<K, V>.Values => order.Select(p => p.Value);
    public IEnumerator<KeyValuePair<K, V>> GetEnumerator() => order.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
class Program
{
    static void Main()
    {
        var cache = new Lru<string, int?>(2, StringComparer.InvariantCultureIgnoreCase) { Evicted = (k, v) => Console.WriteLine($"evict {k}={v}"), ["a"] = 1, ["b"] = null };
        cache["A"]++; cache["b"] ??= 5; cache["c"] = cache["a"] * 2;
        Console.WriteLine(string.Join(";", cache) + cache.GetValueOrDefault("z", -1) + ((IReadOnlyDictionary<string, int?>)cache).Values.Max());
    }
}

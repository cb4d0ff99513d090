// Values attached to objects that the table does not keep alive.
using System.Collections;
using System.Collections.Generic;
using Hoist;

namespace System.Runtime.CompilerServices;

public sealed class ConditionalWeakTable<TKey, TValue> : IEnumerable<KeyValuePair<TKey, TValue>>
    where TKey : class where TValue : class
{
    public delegate TValue CreateValueCallback(TKey key);

    private const int FirstSweep = 16;

    // The keys are WeakKeys, and are looked up by their targets.
    private readonly Dictionary<object, TValue> values = new(new WeakKey.Comparer());
    private int nextSweep = FirstSweep;

    public bool TryGetValue(TKey key, out TValue value) => values.TryGetValue(Check.NotNull(key, nameof(key)), out value);
    public bool Remove(TKey key) => Remove(key, out _);
    public bool Remove(TKey key, out TValue value) => values.Remove(Check.NotNull(key, nameof(key)), out value);
    public void Clear() => values.Clear();

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw new ArgumentException("An item with the same key has already been added.");
    }

    public void AddOrUpdate(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) values[key] = value;
    }

    public bool TryAdd(TKey key, TValue value)
    {
        if (TryGetValue(key, out _)) return false;
        if (values.Count >= nextSweep) Sweep();
        values.Add(new WeakKey(key), value);
        return true;
    }

    private void Sweep()
    {
        foreach (WeakKey key in values.Keys)
        {
            if (!key.IsAlive) values.Remove(key);
        }
        nextSweep = 2 * values.Count + FirstSweep;
    }

    public TValue GetOrAdd(TKey key, TValue value) => TryAdd(key, value) ? value : values[key];

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory) =>
        GetOrAdd(key, static (key, make) => make(key), Check.NotNull(valueFactory, nameof(valueFactory)));

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
        where TArg : allows ref struct
    {
        Check.NotNull(valueFactory, nameof(valueFactory));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue GetValue(TKey key, CreateValueCallback createValueCallback) =>
        GetOrAdd(key, static (key, make) => make(key), Check.NotNull(createValueCallback, nameof(createValueCallback)));

    public TValue GetOrCreateValue(TKey key) => GetValue(key, static _ => Activator.CreateInstance<TValue>());

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<KeyValuePair<TKey, TValue>>)this).GetEnumerator();

    // The table may change while it is enumerated.
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator()
    {
        foreach (WeakKey key in new List<object>(values.Keys))
        {
            if (key.Target is TKey target && values.TryGetValue(key, out TValue value)) yield return new(target, value);
        }
    }
}

internal sealed class WeakKey(object target) : WeakReference(target, trackResurrection: true)
{
    private readonly int hash = RuntimeHelpers.GetHashCode(target);

    internal sealed class Comparer : IEqualityComparer<object>
    {
        private static object Identity(object key) => (key as WeakKey)?.Target ?? key;

        public new bool Equals(object x, object y) => Identity(x) == Identity(y);
        public int GetHashCode(object key) => key is WeakKey weak ? weak.hash : RuntimeHelpers.GetHashCode(key);
    }
}

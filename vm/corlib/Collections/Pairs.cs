// What every kind of dictionary does alike behind its interfaces.
using System.Collections;
using System.Collections.Generic;

namespace Hoist;

internal static class Pairs
{
    public static bool Contains<TKey, TValue>(IDictionary<TKey, TValue> dictionary, KeyValuePair<TKey, TValue> pair) =>
        dictionary.TryGetValue(pair.Key, out TValue value) && Defaults.Equal(value, pair.Value);

    public static bool Remove<TKey, TValue>(IDictionary<TKey, TValue> dictionary, KeyValuePair<TKey, TValue> pair) =>
        Contains(dictionary, pair) && dictionary.Remove(pair.Key);
    public static bool Contains<TKey, TValue>(IDictionary<TKey, TValue> dictionary, object key) =>
        Check.NotNull(key, nameof(key)) is TKey && dictionary.ContainsKey((TKey)key);
    public static bool Remove<TKey, TValue>(IDictionary<TKey, TValue> dictionary, object key) =>
        Contains(dictionary, key) && dictionary.Remove((TKey)key);
    public static object Find<TKey, TValue>(IDictionary<TKey, TValue> dictionary, object key) =>
        Contains(dictionary, key) ? (object)dictionary[(TKey)key] : null;
}

internal sealed class EntryEnumerator<TKey, TValue> : IDictionaryEnumerator
{
    private readonly IEnumerator<KeyValuePair<TKey, TValue>> pairs;

    public EntryEnumerator(IEnumerator<KeyValuePair<TKey, TValue>> pairs) => this.pairs = pairs;
    public object Key => pairs.Current.Key;
    public object Value => pairs.Current.Value;
    public DictionaryEntry Entry => new DictionaryEntry(Key, Value);
    public object Current => Entry;
    public bool MoveNext() => pairs.MoveNext();
    public void Reset() => pairs.Reset();
}

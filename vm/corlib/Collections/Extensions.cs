// Extension methods on collections, and direct access to their storage.
using System.Collections.Generic;
using System.Collections.ObjectModel;
using Hoist;

namespace System.Collections.Generic
{
    [DefinedIn("System.Collections")]
    public static class CollectionExtensions
    {
        public static TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key) => GetValueOrDefault(dictionary, key, default(TValue));

        public static TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue) =>
            Check.NotNull(dictionary, nameof(dictionary)).TryGetValue(key, out TValue value) ? value : defaultValue;

        public static bool TryAdd<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, TValue value)
        {
            if (Check.NotNull(dictionary, nameof(dictionary)).ContainsKey(key)) return false;
            dictionary.Add(key, value);
            return true;
        }

        public static bool Remove<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, out TValue value) =>
            Check.NotNull(dictionary, nameof(dictionary)).TryGetValue(key, out value) && dictionary.Remove(key);

        public static ReadOnlyCollection<T> AsReadOnly<T>(this IList<T> list) => new ReadOnlyCollection<T>(list);
        public static ReadOnlySet<T> AsReadOnly<T>(this ISet<T> set) => new ReadOnlySet<T>(set);
        public static ReadOnlyDictionary<TKey, TValue> AsReadOnly<TKey, TValue>(this IDictionary<TKey, TValue> dictionary) => new ReadOnlyDictionary<TKey, TValue>(dictionary);
        public static void AddRange<T>(this List<T> list, params ReadOnlySpan<T> source) => InsertRange(list, Check.NotNull(list, nameof(list)).Count, source);
        public static void CopyTo<T>(this List<T> list, Span<T> destination) => new Span<T>(Check.NotNull(list, nameof(list)).items, 0, list.size).CopyTo(destination);

        public static void InsertRange<T>(this List<T> list, int index, params ReadOnlySpan<T> source)
        {
            if ((uint)index > (uint)Check.NotNull(list, nameof(list)).size) throw Errors.IndexOrEnd(nameof(index));
            list.OpenGap(index, source.Length);
            source.CopyTo(new Span<T>(list.items, index, source.Length));
        }
    }
}

namespace System.Runtime.InteropServices
{
    [DefinedIn("System.Runtime.InteropServices")]
    public static class CollectionsMarshal
    {
        public static Span<T> AsSpan<T>(List<T> list) => list == null ? default : new Span<T>(list.items, 0, list.size);

        public static void SetCount<T>(List<T> list, int count)
        {
            list.EnsureCapacity(Check.NotNegative(count, nameof(count)));
            Slots.Release(list.items, count, list.size - count);
            list.size = count;
            list.version++;
        }

        public static ref TValue GetValueRefOrAddDefault<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key, out bool exists)
        {
            int index = dictionary.FindOrAdd(key);
            exists = index >= 0;
            return ref dictionary.table.Entries[exists ? index : ~index].Value;
        }

        public static ref TValue GetValueRefOrNullRef<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key)
        {
            int index = dictionary.Find(key);
            if (index < 0) return ref CompilerServices.Unsafe.NullRef<TValue>();
            return ref dictionary.table.Entries[index].Value;
        }
    }
}

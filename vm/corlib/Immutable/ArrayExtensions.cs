// What calls of LINQ, and collection expressions, bind to for an ImmutableArray.
using System.Collections.Generic;
using System.Collections.Immutable;
using Hoist;

namespace System.Linq
{
    [DefinedIn(Persistent.Library)]
    public static class ImmutableArrayExtensions
    {
        private static IEnumerable<T> Items<T>(ImmutableArray<T> array) => array.items ?? throw new NullReferenceException();

        public static IEnumerable<TResult> Select<T, TResult>(this ImmutableArray<T> immutableArray, Func<T, TResult> selector) =>
            Items(immutableArray).Select(selector);
        public static IEnumerable<T> Where<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            Items(immutableArray).Where(predicate);
        public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(this ImmutableArray<TSource> immutableArray,
            Func<TSource, IEnumerable<TCollection>> collectionSelector, Func<TSource, TCollection, TResult> resultSelector) =>
            Items(immutableArray).SelectMany(collectionSelector, resultSelector);
        public static bool Any<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).Any();
        public static bool Any<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) => Items(immutableArray).Any(predicate);
        public static bool All<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) => Items(immutableArray).All(predicate);
        public static T First<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).First();
        public static T First<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) => Items(immutableArray).First(predicate);
        public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).FirstOrDefault();
        public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            Items(immutableArray).FirstOrDefault(predicate);
        public static T Last<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).Last();
        public static T Last<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) => Items(immutableArray).Last(predicate);
        public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).LastOrDefault();
        public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            Items(immutableArray).LastOrDefault(predicate);
        public static T Single<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).Single();
        public static T Single<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) => Items(immutableArray).Single(predicate);
        public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).SingleOrDefault();
        public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            Items(immutableArray).SingleOrDefault(predicate);
        public static T ElementAtOrDefault<T>(this ImmutableArray<T> immutableArray, int index) =>
            Items(immutableArray).ElementAtOrDefault(index);
        public static T[] ToArray<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).ToArray();
        public static TAccumulate Aggregate<TAccumulate, T>(this ImmutableArray<T> immutableArray, TAccumulate seed, Func<TAccumulate, T, TAccumulate> func) =>
            Items(immutableArray).Aggregate(seed, func);
        public static Dictionary<TKey, T> ToDictionary<TKey, T>(this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector) =>
            Items(immutableArray).ToDictionary(keySelector);
        public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, Func<T, TElement> elementSelector) =>
            Items(immutableArray).ToDictionary(keySelector, elementSelector);
        public static T ElementAt<T>(this ImmutableArray<T> immutableArray, int index) => immutableArray[index];
        public static T Aggregate<T>(this ImmutableArray<T> immutableArray, Func<T, T, T> func) =>
            immutableArray.IsEmpty ? default : Items(immutableArray).Aggregate(func);
        public static bool SequenceEqual<TDerived, TBase>(this ImmutableArray<TBase> immutableArray, IEnumerable<TDerived> items,
            IEqualityComparer<TBase> comparer = null) where TDerived : TBase => Items(immutableArray).SequenceEqual(items.Select(item => (TBase)item), comparer);
        public static bool SequenceEqual<TDerived, TBase>(this ImmutableArray<TBase> immutableArray, ImmutableArray<TDerived> items,
            IEqualityComparer<TBase> comparer = null) where TDerived : TBase => immutableArray.SequenceEqual(Items(items), comparer);
    }
}

namespace System.Runtime.InteropServices
{
    [DefinedIn(Persistent.Library)]
    public static class ImmutableCollectionsMarshal
    {
        public static ImmutableArray<T> AsImmutableArray<T>(T[] array) => new(array);
        public static T[] AsArray<T>(ImmutableArray<T> array) => array.items;
    }
}

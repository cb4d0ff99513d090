// Sums, averages and extremes.
using System.Collections.Generic;
using Hoist;

namespace System.Linq;

public static partial class Enumerable
{
    private static T Total<T>(IEnumerable<T> source) => source is Query<T> query ? query.Sum() : Tally(source).Total;
    private static Adder<T> Tally<T>(IEnumerable<T> source) => Feed.Into(source, new Adder<T>());
    private static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct =>
        source.Where(item => item.HasValue).Select(item => item.Value);
    private static double Mean(Adder<long> tally) => (double)tally.Total / tally.Divisor;
    private static double Mean(Adder<double> tally) => tally.Total / tally.Divisor;
    private static decimal Mean(Adder<decimal> tally) => tally.Total / tally.Divisor;
    private static T Least<T>(IEnumerable<T> source) => source.Min(comparer: null);
    private static T Greatest<T>(IEnumerable<T> source) => source.Max(comparer: null);

    private static TMean? MeanOrNull<T, TMean>(IEnumerable<T?> source, Func<IEnumerable<T>, TMean> mean) where T : struct
        where TMean : struct
    {
        List<T> present = Present(source).ToList();
        return present.Count == 0 ? null : (TMean?)mean(present);
    }

    // Floats are added as doubles, and the ints of an average as longs.
    public static int Sum(this IEnumerable<int> source) => Total(source);
    public static long Sum(this IEnumerable<long> source) => Total(source);
    public static float Sum(this IEnumerable<float> source) => (float)source.Sum(item => (double)item);
    public static double Sum(this IEnumerable<double> source) => Total(source);
    public static decimal Sum(this IEnumerable<decimal> source) => Total(source);
    public static int? Sum(this IEnumerable<int?> source) => Present(source).Sum();
    public static long? Sum(this IEnumerable<long?> source) => Present(source).Sum();
    public static float? Sum(this IEnumerable<float?> source) => Present(source).Sum();
    public static double? Sum(this IEnumerable<double?> source) => Present(source).Sum();
    public static decimal? Sum(this IEnumerable<decimal?> source) => Present(source).Sum();
    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Feed.Select(source, selector, new Adder<int>()).Total;
    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Feed.Select(source, selector, new Adder<long>()).Total;
    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Sum();
    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Feed.Select(source, selector, new Adder<double>()).Total;
    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Feed.Select(source, selector, new Adder<decimal>()).Total;
    public static int? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Sum();
    public static long? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Sum();
    public static float? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Sum();
    public static double? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Sum();
    public static decimal? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Sum();

    public static double Average(this IEnumerable<int> source) => Mean(Feed.Into(source, new WideAdder()).Sum);
    public static double Average(this IEnumerable<long> source) => Mean(Tally(source));
    public static float Average(this IEnumerable<float> source) => (float)source.Average(item => (double)item);
    public static double Average(this IEnumerable<double> source) => Mean(Tally(source));
    public static decimal Average(this IEnumerable<decimal> source) => Mean(Tally(source));
    public static double? Average(this IEnumerable<int?> source) => MeanOrNull(source, present => present.Average());
    public static double? Average(this IEnumerable<long?> source) => MeanOrNull(source, present => present.Average());
    public static float? Average(this IEnumerable<float?> source) => MeanOrNull(source, present => present.Average());
    public static double? Average(this IEnumerable<double?> source) => MeanOrNull(source, present => present.Average());
    public static decimal? Average(this IEnumerable<decimal?> source) => MeanOrNull(source, present => present.Average());
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Mean(Feed.Select(source, selector, new WideAdder()).Sum);
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Mean(Feed.Select(source, selector, new Adder<long>()));
    public static float Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Average();
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Mean(Feed.Select(source, selector, new Adder<double>()));
    public static decimal Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Mean(Feed.Select(source, selector, new Adder<decimal>()));
    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Average();
    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Average();
    public static float? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Average();
    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Average();
    public static decimal? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Average();

    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Least(source);
    public static TSource Min<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Feed.Into(source, new Extreme<TSource> { Comparer = comparer, Greatest = false }).Result;
    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Feed.Select(source, selector, new Extreme<TResult> { Greatest = false }).Result;
    public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ExtremeBy(source, keySelector, null, false);
    public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IComparer<TKey> comparer) =>
        ExtremeBy(source, keySelector, comparer, false);
    public static int Min(this IEnumerable<int> source) => Least(source);
    public static long Min(this IEnumerable<long> source) => Least(source);
    public static float Min(this IEnumerable<float> source) => Least(source);
    public static double Min(this IEnumerable<double> source) => Least(source);
    public static decimal Min(this IEnumerable<decimal> source) => Least(source);
    public static int? Min(this IEnumerable<int?> source) => Least(source);
    public static long? Min(this IEnumerable<long?> source) => Least(source);
    public static float? Min(this IEnumerable<float?> source) => Least(source);
    public static double? Min(this IEnumerable<double?> source) => Least(source);
    public static decimal? Min(this IEnumerable<decimal?> source) => Least(source);
    public static int Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Min<TSource, int>(source, selector);
    public static long Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Min<TSource, long>(source, selector);
    public static float Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Min<TSource, float>(source, selector);
    public static double Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Min<TSource, double>(source, selector);
    public static decimal Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Min<TSource, decimal>(source, selector);
    public static int? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Min<TSource, int?>(source, selector);
    public static long? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Min<TSource, long?>(source, selector);
    public static float? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Min<TSource, float?>(source, selector);
    public static double? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Min<TSource, double?>(source, selector);
    public static decimal? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Min<TSource, decimal?>(source, selector);

    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Greatest(source);
    public static TSource Max<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Feed.Into(source, new Extreme<TSource> { Comparer = comparer, Greatest = true }).Result;
    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Feed.Select(source, selector, new Extreme<TResult> { Greatest = true }).Result;
    public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ExtremeBy(source, keySelector, null, true);
    public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IComparer<TKey> comparer) =>
        ExtremeBy(source, keySelector, comparer, true);
    public static int Max(this IEnumerable<int> source) => Greatest(source);
    public static long Max(this IEnumerable<long> source) => Greatest(source);
    public static float Max(this IEnumerable<float> source) => Greatest(source);
    public static double Max(this IEnumerable<double> source) => Greatest(source);
    public static decimal Max(this IEnumerable<decimal> source) => Greatest(source);
    public static int? Max(this IEnumerable<int?> source) => Greatest(source);
    public static long? Max(this IEnumerable<long?> source) => Greatest(source);
    public static float? Max(this IEnumerable<float?> source) => Greatest(source);
    public static double? Max(this IEnumerable<double?> source) => Greatest(source);
    public static decimal? Max(this IEnumerable<decimal?> source) => Greatest(source);
    public static int Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Max<TSource, int>(source, selector);
    public static long Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Max<TSource, long>(source, selector);
    public static float Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Max<TSource, float>(source, selector);
    public static double Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Max<TSource, double>(source, selector);
    public static decimal Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Max<TSource, decimal>(source, selector);
    public static int? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Max<TSource, int?>(source, selector);
    public static long? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Max<TSource, long?>(source, selector);
    public static float? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Max<TSource, float?>(source, selector);
    public static double? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Max<TSource, double?>(source, selector);
    public static decimal? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Max<TSource, decimal?>(source, selector);

    private static TSource ExtremeBy<TSource, TKey>(IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IComparer<TKey> comparer, bool greatest)
    {
        Check.NotNull(source, nameof(source));
        Check.NotNull(keySelector, nameof(keySelector));
        var keys = new Extreme<TKey> { Comparer = comparer, Greatest = greatest };
        TSource best = default;
        bool empty = true;
        foreach (TSource item in source)
        {
            if (keys.Offer(keySelector(item)) || empty) best = item;
            empty = false;
        }
        return empty && default(TSource) != null ? throw Errors.NoElements() : best;
    }
}

// The most used operators on asynchronous sequences.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using Hoist;

namespace System.Linq;

[DefinedIn("System.Linq.AsyncEnumerable")]
public static class AsyncEnumerable
{
    public static IAsyncEnumerable<TResult> Empty<TResult>() => Enumerable.Empty<TResult>().ToAsyncEnumerable();
    public static IAsyncEnumerable<int> Range(int start, int count) => Enumerable.Range(start, count).ToAsyncEnumerable();

    public static IAsyncEnumerable<TSource> ToAsyncEnumerable<TSource>(this IEnumerable<TSource> source)
    {
        Check.NotNull(source, nameof(source));
        return Iterate();

        async IAsyncEnumerable<TSource> Iterate()
        {
            foreach (TSource item in source)
                yield return item;
        }
    }

    public static IAsyncEnumerable<TSource> Where<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.Where((item, _, _) => new ValueTask<bool>(predicate(item)));
    public static IAsyncEnumerable<TSource> Where<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        source.Where((item, index, _) => new ValueTask<bool>(predicate(item, index)));
    public static IAsyncEnumerable<TSource> Where<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate) =>
        source.Where((item, _, token) => predicate(item, token));
    public static IAsyncEnumerable<TSource> Where<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, int, CancellationToken, ValueTask<bool>> predicate) =>
        Filter(Check.NotNull(source, nameof(source)), Check.NotNull(predicate, nameof(predicate)));
    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(this IAsyncEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        source.Select((item, _, _) => new ValueTask<TResult>(selector(item)));
    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(this IAsyncEnumerable<TSource> source, Func<TSource, int, TResult> selector) =>
        source.Select((item, index, _) => new ValueTask<TResult>(selector(item, index)));
    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<TResult>> selector) =>
        source.Select((item, _, token) => selector(item, token));
    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(this IAsyncEnumerable<TSource> source,
        Func<TSource, int, CancellationToken, ValueTask<TResult>> selector) =>
        Map(Check.NotNull(source, nameof(source)), Check.NotNull(selector, nameof(selector)));
    public static IAsyncEnumerable<TSource> Skip<TSource>(this IAsyncEnumerable<TSource> source, int count) =>
        source.Where((_, index) => index >= count);
    public static IAsyncEnumerable<TSource> Take<TSource>(this IAsyncEnumerable<TSource> source, int count) =>
        Limit(Check.NotNull(source, nameof(source)), count);
    public static IAsyncEnumerable<TSource[]> Chunk<TSource>(this IAsyncEnumerable<TSource> source, int size) =>
        Chunks(Check.NotNull(source, nameof(source)), size > 0 ? size : throw Errors.OutOfRange(nameof(size)));

    private static async IAsyncEnumerable<T> Filter<T>(IAsyncEnumerable<T> source, Func<T, int, CancellationToken, ValueTask<bool>> predicate,
        [EnumeratorCancellation] CancellationToken token = default)
    {
        int index = 0;
        await foreach (T item in source.WithCancellation(token))
            if (await predicate(item, index++, token))
                yield return item;
    }

    private static async IAsyncEnumerable<TResult> Map<T, TResult>(IAsyncEnumerable<T> source,
        Func<T, int, CancellationToken, ValueTask<TResult>> selector, [EnumeratorCancellation] CancellationToken token = default)
    {
        int index = 0;
        await foreach (T item in source.WithCancellation(token))
            yield return await selector(item, index++, token);
    }

    private static async IAsyncEnumerable<T> Limit<T>(IAsyncEnumerable<T> source, int count, [EnumeratorCancellation] CancellationToken token = default)
    {
        if (count <= 0)
            yield break;
        await foreach (T item in source.WithCancellation(token))
        {
            yield return item;
            if (--count == 0)
                break;
        }
    }

    private static async IAsyncEnumerable<T[]> Chunks<T>(IAsyncEnumerable<T> source, int size, [EnumeratorCancellation] CancellationToken token = default)
    {
        var chunk = new List<T>();
        await foreach (T item in source.WithCancellation(token))
        {
            chunk.Add(item);
            if (chunk.Count < size)
                continue;
            yield return chunk.ToArray();
            chunk.Clear();
        }
        if (chunk.Count > 0)
            yield return chunk.ToArray();
    }

    public static ValueTask<List<TSource>> ToListAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        Collect(source, items => items, cancellationToken);
    public static ValueTask<TSource[]> ToArrayAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        Collect(source, items => items.ToArray(), cancellationToken);
    public static ValueTask<int> CountAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(0, (count, _) => checked(count + 1), cancellationToken);
    public static ValueTask<int> CountAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).CountAsync(cancellationToken);
    public static ValueTask<bool> AnyAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        Collect(source.Take(1), items => items.Count > 0, cancellationToken);
    public static ValueTask<bool> AnyAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).AnyAsync(cancellationToken);
    public static ValueTask<TSource> FirstAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        Collect(source.Take(1), items => items.First(), cancellationToken);
    public static ValueTask<TSource> FirstAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) =>
        Collect(source.Where(predicate).Take(1), items => items.First(_ => true), cancellationToken);
    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        Collect(source.Take(1), items => items.FirstOrDefault(), cancellationToken);
    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).FirstOrDefaultAsync(cancellationToken);
    public static ValueTask<int> SumAsync(this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(default(int), (sum, item) => checked(sum + item), cancellationToken);
    public static ValueTask<long> SumAsync(this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(default(long), (sum, item) => checked(sum + item), cancellationToken);
    public static ValueTask<double> SumAsync(this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(default(double), (sum, item) => checked(sum + item), cancellationToken);
    public static ValueTask<decimal> SumAsync(this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(default(decimal), (sum, item) => checked(sum + item), cancellationToken);

    public static async ValueTask<TAccumulate> AggregateAsync<TSource, TAccumulate>(this IAsyncEnumerable<TSource> source, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func, CancellationToken cancellationToken = default)
    {
        await foreach (TSource item in Check.NotNull(source, nameof(source)).WithCancellation(cancellationToken))
            seed = func(seed, item);
        return seed;
    }

    private static async ValueTask<TResult> Collect<T, TResult>(IAsyncEnumerable<T> source, Func<List<T>, TResult> finish, CancellationToken token)
    {
        var items = new List<T>();
        await foreach (T item in Check.NotNull(source, nameof(source)).WithCancellation(token))
            items.Add(item);
        return finish(items);
    }
}

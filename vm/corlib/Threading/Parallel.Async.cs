// Parallel loops whose bodies are asynchronous. Each worker starts the next when it has found something to do.
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using Hoist;

namespace System.Threading.Tasks;

public static partial class Parallel
{
    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions(), body);
    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, CancellationToken cancellationToken,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions { CancellationToken = cancellationToken }, body);
    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source.ToAsyncEnumerable(), parallelOptions, body);

    public static Task ForEachAsync<TSource>(IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions(), body);
    public static Task ForEachAsync<TSource>(IAsyncEnumerable<TSource> source, CancellationToken cancellationToken,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions { CancellationToken = cancellationToken }, body);
    public static Task ForEachAsync<TSource>(IAsyncEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TSource, CancellationToken, ValueTask> body) =>
        LoopAsync(Check.NotNull(source, nameof(source)), Check.NotNull(parallelOptions, nameof(parallelOptions)), Check.NotNull(body, nameof(body)));

    public static Task ForAsync<T>(T fromInclusive, T toExclusive, Func<T, CancellationToken, ValueTask> body) where T : IBinaryInteger<T> =>
        ForAsync(fromInclusive, toExclusive, new ParallelOptions(), body);
    public static Task ForAsync<T>(T fromInclusive, T toExclusive, CancellationToken cancellationToken,
        Func<T, CancellationToken, ValueTask> body) where T : IBinaryInteger<T> =>
        ForAsync(fromInclusive, toExclusive, new ParallelOptions { CancellationToken = cancellationToken }, body);
    public static Task ForAsync<T>(T fromInclusive, T toExclusive, ParallelOptions parallelOptions,
        Func<T, CancellationToken, ValueTask> body) where T : IBinaryInteger<T> =>
        ForEachAsync(fromInclusive < toExclusive ? Enumerable.Sequence(fromInclusive, toExclusive - T.One, T.One) : [], parallelOptions, body);

    private static Task LoopAsync<T>(IAsyncEnumerable<T> source, ParallelOptions options, Func<T, CancellationToken, ValueTask> body)
    {
        CancellationToken outer = options.CancellationToken;
        var stop = CancellationTokenSource.CreateLinkedTokenSource(outer);
        var whole = new Task(TaskStatus.WaitingForActivation);
        var errors = new List<Exception>();
        var turn = new SemaphoreSlim(1);
        IAsyncEnumerator<T> items = source.GetAsyncEnumerator(stop.Token);
        int vacancies = options.Workers, working = 0;
        Hire();
        return whole;

        void Hire()
        {
            (vacancies, working) = (vacancies - 1, working + 1);
            Task.Run(async () =>
            {
                await Guarded(Work);
                if (--working == 0)
                    await Finish();
            });
        }

        async ValueTask Guarded(Func<ValueTask> step)
        {
            try
            {
                await step();
            }
            catch (Exception error)
            {
                if (error is not OperationCanceledException || !stop.IsCancellationRequested)
                    errors.Add(error);
                stop.Cancel();
            }
        }

        async ValueTask Work()
        {
            for (bool isFirst = true; ; isFirst = false)
            {
                await turn.WaitAsync(stop.Token);
                bool found = await items.MoveNextAsync();
                T item = found ? items.Current : default;
                turn.Release();
                if (!found)
                    return;
                if (isFirst && vacancies > 0)
                    Hire();
                await body(item, stop.Token);
            }
        }

        async Task Finish()
        {
            await Guarded(items.DisposeAsync);
            stop.Dispose();
            _ = outer.IsCancellationRequested ? whole.TrySetCanceled(outer, null)
                : errors.Count > 0 ? whole.TrySetExceptions(errors) : whole.TryComplete(TaskStatus.RanToCompletion);
        }
    }
}

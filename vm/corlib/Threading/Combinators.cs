// The static members of Task: ready-made tasks, running on the pool, and waiting for several.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Threading.Tasks;

public partial class Task
{
    [SetOnce] private static Task<Nothing> completed;
    private static TaskFactory factory;

    internal static Task<Nothing> Completed => completed ??= Finished(default(Nothing));
    public static Task CompletedTask => Completed;
    public static TaskFactory Factory => factory ?? (factory = new TaskFactory());
    public static YieldAwaitable Yield() => default;
    // As on .NET, the tasks of the commonest results are made only once.
    public static Task<TResult> FromResult<TResult>(TResult result)
    {
        int slot = result switch
        {
            null => 0,
            bool truth when typeof(TResult) == typeof(bool) => truth ? 1 : 0,
            int number when typeof(TResult) == typeof(int) => number + 1,
            _ => Runs.IsSmallZero(result) ? 0 : -1,
        };
        return (uint)slot < Known<TResult>.Count
            ? (Known<TResult>.Tasks ??= new Task<TResult>[Known<TResult>.Count])[slot] ??= Finished(result) : Finished(result);
    }

    private static Task<TResult> Finished<TResult>(TResult result) => new(TaskStatus.RanToCompletion) { result = result };

    private static class Known<TResult>
    {
        public const int Count = 10;
        public static Task<TResult>[] Tasks;
    }
    public static Task FromException(Exception exception) => FromException<Nothing>(exception);
    public static Task FromCanceled(CancellationToken cancellationToken) => FromCanceled<Nothing>(cancellationToken);

    public static Task<TResult> FromException<TResult>(Exception exception)
    {
        var task = new Task<TResult>(TaskStatus.WaitingForActivation);
        task.TrySetException(Check.NotNull(exception, nameof(exception)));
        return task;
    }

    public static Task<TResult> FromCanceled<TResult>(CancellationToken cancellationToken)
    {
        if (!cancellationToken.IsCancellationRequested) throw Errors.OutOfRange(nameof(cancellationToken));
        var task = new Task<TResult>(TaskStatus.WaitingForActivation);
        task.TrySetCanceled(cancellationToken, null);
        return task;
    }

    // A task for the library to complete, unless the token cancels it first. What awaits it never runs inside the library.
    internal static Task<TResult> Promise<TResult>(CancellationToken token)
    {
        var promise = new Task<TResult>(null, TaskCreationOptions.RunContinuationsAsynchronously, TaskStatus.WaitingForActivation);
        if (token.CanBeCanceled)
            promise.Limit(Timeout.Infinite, null, token, () => promise.TrySetCanceled(token, new OperationCanceledException(token)));
        return promise;
    }

    // A promise at the end of a queue. Those at its front that have given up leave, so that polling does not fill it.
    internal static Task<TResult> Join<TResult>(Queue<Task<TResult>> waiters, CancellationToken token)
    {
        while (waiters.TryPeek(out Task<TResult> first) && first.IsCompleted)
            waiters.Dequeue();
        Task<TResult> turn = Promise<TResult>(token);
        waiters.Enqueue(turn);
        return turn;
    }

    // The task of work that has nothing to wait for.
    internal static async Task<TResult> Immediately<TResult>(Func<TResult> work, CancellationToken token) =>
        token.IsCancellationRequested ? await FromCanceled<TResult>(token) : work();

    internal static Task Immediately(Action work, CancellationToken token) => Immediately(() => { work(); return default(Nothing); }, token);

    public static Task Run(Action action) => Run(action, default);
    public static Task Run(Func<Task> function) => Run(function, default);
    public static Task<TResult> Run<TResult>(Func<TResult> function) => Run<TResult>(function, default);
    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function) => Run<TResult>(function, default);

    public static Task Run(Action action, CancellationToken cancellationToken) =>
        Launch(new Task(action, cancellationToken, TaskCreationOptions.DenyChildAttach), TaskScheduler.Default);

    public static Task<TResult> Run<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        Launch(new Task<TResult>(function, cancellationToken, TaskCreationOptions.DenyChildAttach), TaskScheduler.Default);

    public static Task Run(Func<Task> function, CancellationToken cancellationToken) =>
        TaskExtensions.Flatten(Run<Task>(function, cancellationToken), new Task(TaskStatus.WaitingForActivation), true);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function, CancellationToken cancellationToken) =>
        TaskExtensions.Flatten(Run<Task<TResult>>(function, cancellationToken),
            new Task<TResult>(TaskStatus.WaitingForActivation), true);

    public static Task Delay(int millisecondsDelay) => Delay(millisecondsDelay, default(CancellationToken));
    public static Task Delay(TimeSpan delay) => Delay(delay, default(CancellationToken));
    public static Task Delay(TimeSpan delay, CancellationToken cancellationToken) =>
        Delay(Timeout.Milliseconds(delay, nameof(delay)), cancellationToken);

    public static Task Delay(int millisecondsDelay, CancellationToken cancellationToken)
    {
        if (millisecondsDelay < Timeout.Infinite)
            throw new ArgumentOutOfRangeException(nameof(millisecondsDelay),
                "The value needs to be either -1 (signifying an infinite timeout), 0 or a positive integer.");
        if (cancellationToken.IsCancellationRequested) return FromCanceled(cancellationToken);
        if (millisecondsDelay == 0) return CompletedTask;
        var delay = new Task(TaskStatus.WaitingForActivation);
        delay.Limit(millisecondsDelay, () => delay.TryComplete(TaskStatus.RanToCompletion), cancellationToken, () =>
        {
            // What awaits the delay does not run inside the call to Cancel.
            delay.CreationOptions = TaskCreationOptions.RunContinuationsAsynchronously;
            delay.TrySetCanceled(cancellationToken, null);
        });
        return delay;
    }

    private static TTask[] Snapshot<TTask>(IEnumerable<TTask> tasks) where TTask : Task
    {
        TTask[] copy = new List<TTask>(Check.NotNull(tasks, nameof(tasks))).ToArray();
        foreach (TTask task in copy)
            if (task == null) throw new ArgumentException("The tasks argument included a null value.", nameof(tasks));
        return copy;
    }

    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);
    public static Task WhenAll(params ReadOnlySpan<Task> tasks) => WhenAll(tasks.ToArray());
    public static Task WhenAll(IEnumerable<Task> tasks) => Gather(Snapshot(tasks), () => default(Nothing));
    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) => WhenAll((IEnumerable<Task<TResult>>)tasks);
    public static Task<TResult[]> WhenAll<TResult>(params ReadOnlySpan<Task<TResult>> tasks) => WhenAll(tasks.ToArray());

    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks)
    {
        Task<TResult>[] parts = Snapshot(tasks);
        return Gather(parts, () => Array.ConvertAll(parts, part => part.result));
    }

    private static Task<TResult> Gather<TResult>(Task[] parts, Func<TResult> results)
    {
        var whole = new Task<TResult>(TaskStatus.WaitingForActivation);
        int pending = parts.Length + 1;
        Action arrive = () =>
        {
            if (--pending == 0 && !whole.TryFailAs(parts)) whole.TrySetResult(results());
        };
        foreach (Task part in parts) part.WhenDone(arrive);
        arrive();
        return whole;
    }

    private bool TryFailAs(Task[] parts)
    {
        Task canceled = null;
        foreach (Task part in parts)
        {
            if (part.IsFaulted) part.Failures().ForEach(AddError);
            else if (part.IsCanceled && canceled == null) canceled = part;
        }
        return details?.Errors != null ? TryComplete(TaskStatus.Faulted) : canceled != null && TryCopy(canceled);
    }

    public static Task<Task> WhenAny(params Task[] tasks) => FirstOf<Task>(tasks);
    public static Task<Task> WhenAny(params ReadOnlySpan<Task> tasks) => FirstOf<Task>(tasks.ToArray());
    public static Task<Task> WhenAny(Task task1, Task task2) => FirstOf<Task>(new[] { task1, task2 });
    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => FirstOf(tasks);
    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) => FirstOf<Task<TResult>>(tasks);
    public static Task<Task<TResult>> WhenAny<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        FirstOf<Task<TResult>>(tasks.ToArray());
    public static Task<Task<TResult>> WhenAny<TResult>(Task<TResult> task1, Task<TResult> task2) =>
        FirstOf<Task<TResult>>(new[] { task1, task2 });
    public static Task<Task<TResult>> WhenAny<TResult>(IEnumerable<Task<TResult>> tasks) => FirstOf(tasks);

    private static Task<TTask> FirstOf<TTask>(IEnumerable<TTask> tasks) where TTask : Task
    {
        TTask[] rivals = Snapshot(tasks);
        if (rivals.Length == 0) throw new ArgumentException("The tasks argument contains no tasks.", nameof(tasks));
        var first = new FirstToComplete<TTask>(rivals);
        if (Array.Exists(rivals, rival => rival.IsCompleted)) first.Resume();
        else Array.ForEach(rivals, rival => rival.AddContinuation(first));
        return first;
    }

    private sealed class FirstToComplete<TTask> : Task<TTask> where TTask : Task
    {
        private TTask[] rivals;

        public FirstToComplete(TTask[] rivals) : base(TaskStatus.WaitingForActivation) => this.rivals = rivals;

        internal override void Resume()
        {
            if (IsCompleted) return;
            foreach (Task rival in rivals) rival.RemoveContinuation(this);
            TTask winner = Array.Find(rivals, rival => rival.IsCompleted);
            rivals = null;
            TrySetResult(winner);
        }
    }

    public static IAsyncEnumerable<Task> WhenEach(params Task[] tasks) => InTurn<Task>(tasks);
    public static IAsyncEnumerable<Task> WhenEach(params ReadOnlySpan<Task> tasks) => InTurn<Task>(tasks.ToArray());
    public static IAsyncEnumerable<Task> WhenEach(IEnumerable<Task> tasks) => InTurn(tasks);
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params Task<TResult>[] tasks) => InTurn<Task<TResult>>(tasks);
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params ReadOnlySpan<Task<TResult>> tasks) => WhenEach(tasks.ToArray());
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(IEnumerable<Task<TResult>> tasks) => InTurn(tasks);

    private static IAsyncEnumerable<TTask> InTurn<TTask>(IEnumerable<TTask> tasks) where TTask : Task
    {
        TTask[] all = Snapshot(tasks);
        var done = Channels.Channel.CreateUnbounded<TTask>();
        foreach (TTask task in all)
            task.WhenDone(() => done.Writer.TryWrite(task));
        WhenAll(all).WhenDone(() => done.Writer.Complete());
        return done.Reader.ReadAllAsync();
    }

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, Timeout.Infinite, default);
    public static void WaitAll(params ReadOnlySpan<Task> tasks) => WaitAll(tasks.ToArray());
    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken cancellationToken = default) =>
        WaitAll(Snapshot(tasks), cancellationToken);
    public static void WaitAll(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAll(tasks, Timeout.Infinite, cancellationToken);
    public static bool WaitAll(Task[] tasks, TimeSpan timeout) => WaitAll(tasks, Timeout.Milliseconds(timeout), default);
    public static bool WaitAll(Task[] tasks, int millisecondsTimeout) => WaitAll(tasks, millisecondsTimeout, default);

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Task all = WhenAll(tasks);
        if (millisecondsTimeout == Timeout.Infinite) Array.ForEach(tasks, task => task.Block(Timeout.Infinite, cancellationToken));
        if (!all.Block(millisecondsTimeout, cancellationToken)) return false;
        if (all.IsCompletedSuccessfully) return true;
        if (all.IsCanceled) cancellationToken.ThrowIfCancellationRequested();
        var errors = new List<Exception>();
        foreach (Task task in tasks)
            if (!task.IsCompletedSuccessfully) errors.AddRange(task.Failures());
        throw new AggregateException(errors);
    }

    public static int WaitAny(params Task[] tasks) => WaitAny(tasks, Timeout.Infinite, default);
    public static int WaitAny(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAny(tasks, Timeout.Infinite, cancellationToken);
    public static int WaitAny(Task[] tasks, TimeSpan timeout) => WaitAny(tasks, Timeout.Milliseconds(timeout), default);
    public static int WaitAny(Task[] tasks, int millisecondsTimeout) => WaitAny(tasks, millisecondsTimeout, default);

    public static int WaitAny(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken) =>
        Snapshot<Task>(tasks).Length == 0 ? -1 : BlockOnAny(tasks, millisecondsTimeout, cancellationToken);
}

public static class TaskAsyncEnumerableExtensions
{
    public static ConfiguredAsyncDisposable ConfigureAwait(this IAsyncDisposable source, bool continueOnCapturedContext) =>
        new ConfiguredAsyncDisposable(source, continueOnCapturedContext);

    public static ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait<T>(this IAsyncEnumerable<T> source,
        bool continueOnCapturedContext) =>
        new ConfiguredCancelableAsyncEnumerable<T>(source, default, continueOnCapturedContext);

    public static ConfiguredCancelableAsyncEnumerable<T> WithCancellation<T>(this IAsyncEnumerable<T> source,
        CancellationToken cancellationToken) =>
        new ConfiguredCancelableAsyncEnumerable<T>(source, cancellationToken, true);

    public static IEnumerable<T> ToBlockingEnumerable<T>(this IAsyncEnumerable<T> source, CancellationToken cancellationToken = default)
    {
        IAsyncEnumerator<T> items = source.GetAsyncEnumerator(cancellationToken);
        try
        {
            while (items.MoveNextAsync().AsTask().AwaitedResult)
                yield return items.Current;
        }
        finally
        {
            items.DisposeAsync().AsTask().EndAwait();
        }
    }
}

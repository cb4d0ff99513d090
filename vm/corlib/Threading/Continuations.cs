// Tasks that follow one other task.
using Hoist;

namespace System.Threading.Tasks;

public partial class Task
{
    internal static TaskCreationOptions Creation(TaskContinuationOptions options) => (TaskCreationOptions)((int)options & 0x5F);

    internal TTask Follow<TTask>(TTask next, TaskContinuationOptions options, TaskScheduler scheduler) where TTask : Task
    {
        Check.NotNull(scheduler, nameof(scheduler));
        Task follower = next;
        if (follower.IsCompleted) return next;
        follower.Status = TaskStatus.WaitingForActivation;
        WhenDone(() =>
        {
            TaskContinuationOptions veto = IsFaulted
                ? TaskContinuationOptions.NotOnFaulted
                : IsCanceled ? TaskContinuationOptions.NotOnCanceled : TaskContinuationOptions.NotOnRanToCompletion;
            if ((options & veto) != 0) follower.CancelUnstarted();
            else follower.Schedule(scheduler, (options & TaskContinuationOptions.ExecuteSynchronously) != 0);
        });
        return next;
    }

    internal TTask Race<TTask>(TTask copy, TimeSpan timeout, CancellationToken token) where TTask : Task
    {
        WhenDone(() => copy.TryCopy(this));
        copy.Limit(Timeout.Milliseconds(timeout), () =>
            copy.TrySetException(new TimeoutException()), token, () => copy.TrySetCanceled(token, null));
        return copy;
    }

    public Task ContinueWith(Action<Task> continuationAction) =>
        ContinueWith(continuationAction, default, default, TaskScheduler.Current);
    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, cancellationToken, default, TaskScheduler.Current);
    public Task ContinueWith(Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, default, continuationOptions, TaskScheduler.Current);
    public Task ContinueWith(Action<Task> continuationAction, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, default, default, scheduler);

    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Check.NotNull(continuationAction, nameof(continuationAction));
        return Follow(new Task(_ => continuationAction(this), null, cancellationToken, Creation(continuationOptions)),
            continuationOptions, scheduler);
    }

    public Task ContinueWith(Action<Task, object> continuationAction, object state) =>
        ContinueWith(continuationAction, state, default, default, TaskScheduler.Current);
    public Task ContinueWith(Action<Task, object> continuationAction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, state, cancellationToken, default, TaskScheduler.Current);
    public Task ContinueWith(Action<Task, object> continuationAction, object state,
        TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, default, continuationOptions, TaskScheduler.Current);
    public Task ContinueWith(Action<Task, object> continuationAction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, state, default, default, scheduler);

    public Task ContinueWith(Action<Task, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Check.NotNull(continuationAction, nameof(continuationAction));
        return Follow(new Task(given => continuationAction(this, given), state, cancellationToken, Creation(continuationOptions)),
            continuationOptions, scheduler);
    }

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction) =>
        ContinueWith(continuationFunction, default, default, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, cancellationToken, default, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, default, continuationOptions, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, default, default, scheduler);

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Check.NotNull(continuationFunction, nameof(continuationFunction));
        return Follow(new Task<TResult>(_ => continuationFunction(this), null, cancellationToken, Creation(continuationOptions)),
            continuationOptions, scheduler);
    }

    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state) =>
        ContinueWith(continuationFunction, state, default, default, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state,
        CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, state, cancellationToken, default, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state,
        TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, state, default, continuationOptions, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state,
        TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, state, default, default, scheduler);

    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Check.NotNull(continuationFunction, nameof(continuationFunction));
        return Follow(new Task<TResult>(given =>
            continuationFunction(this, given), state, cancellationToken, Creation(continuationOptions)), continuationOptions,
            scheduler);
    }

    public Task WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);
    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);
    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Race(new Task(TaskStatus.WaitingForActivation), timeout, cancellationToken);
}

public partial class Task<TResult>
{
    public Task ContinueWith(Action<Task<TResult>> continuationAction) =>
        ContinueWith(continuationAction, default, default, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, cancellationToken, default, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, default, continuationOptions, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, default, default, scheduler);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Check.NotNull(continuationAction, nameof(continuationAction));
        return Follow(new Task(_ => continuationAction(this), null, cancellationToken, Creation(continuationOptions)),
            continuationOptions, scheduler);
    }

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state) =>
        ContinueWith(continuationAction, state, default, default, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state,
        CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, state, cancellationToken, default, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state,
        TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, default, continuationOptions, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, state, default, default, scheduler);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Check.NotNull(continuationAction, nameof(continuationAction));
        return Follow(new Task(given => continuationAction(this, given), state, cancellationToken, Creation(continuationOptions)),
            continuationOptions, scheduler);
    }

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction) =>
        ContinueWith(continuationFunction, default, default, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction,
        CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, cancellationToken, default, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, default, continuationOptions, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction,
        TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, default, default, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Check.NotNull(continuationFunction, nameof(continuationFunction));
        return Follow(new Task<TNewResult>(_ =>
            continuationFunction(this), null, cancellationToken, Creation(continuationOptions)), continuationOptions, scheduler);
    }

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction,
        object state) =>
        ContinueWith(continuationFunction, state, default, default, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, state, cancellationToken, default, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, state, default, continuationOptions, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, state, default, default, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Check.NotNull(continuationFunction, nameof(continuationFunction));
        return Follow(new Task<TNewResult>(given =>
            continuationFunction(this, given), state, cancellationToken, Creation(continuationOptions)), continuationOptions,
            scheduler);
    }

    public new Task<TResult> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);
    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) =>
        WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);
    public new Task<TResult> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Race(new Task<TResult>(TaskStatus.WaitingForActivation), timeout, cancellationToken);
}

public static class TaskExtensions
{
    public static Task Unwrap(this Task<Task> task) => Flatten(task, new Task(TaskStatus.WaitingForActivation), false);
    public static Task<TResult> Unwrap<TResult>(this Task<Task<TResult>> task) =>
        Flatten(task, new Task<TResult>(TaskStatus.WaitingForActivation), false);

    // Task.Run counts any OperationCanceledException from its delegate as a cancellation, as an async method would.
    internal static TTask Flatten<TTask>(Task<TTask> task, TTask flat, bool likeAsync) where TTask : Task
    {
        Check.NotNull(task, nameof(task)).WhenDone(() =>
        {
            if (likeAsync && task.IsFaulted) flat.TryFail(task.Exception.InnerException);
            else if (!task.IsCompletedSuccessfully) flat.TryCopy(task);
            else if (task.result == null) flat.TrySetCanceled(default, null);
            else task.result.WhenDone(() => flat.TryCopy(task.result));
        });
        return flat;
    }
}

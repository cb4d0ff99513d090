// Where tasks come from, other than async methods: factories, schedulers and completion sources.
using System.Collections.Generic;
using Hoist;

namespace System.Threading.Tasks;

public abstract class TaskScheduler
{
    private static TaskScheduler pool;

    public static TaskScheduler Default => pool ?? (pool = new PoolScheduler());
    public static TaskScheduler Current => Scheduler.CurrentTask?.VisibleScheduler ?? Default;
    public virtual int MaximumConcurrencyLevel => int.MaxValue;

    public static TaskScheduler FromCurrentSynchronizationContext() => new ContextScheduler
    {
        Context = SynchronizationContext.Current ??
            throw new InvalidOperationException("The current SynchronizationContext may not be used as a TaskScheduler."),
    };

    protected internal abstract void QueueTask(Task task);
    protected internal virtual bool TryDequeue(Task task) => false;
    protected abstract bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued);
    protected abstract IEnumerable<Task> GetScheduledTasks();
    protected bool TryExecuteTask(Task task) => task.TryExecute();
    internal bool TryInline(Task task) => TryExecuteTaskInline(task, false);

    private class PoolScheduler : TaskScheduler
    {
        protected internal override void QueueTask(Task task) => Scheduler.Queue(task);
        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) => task.TryExecute();
        protected override IEnumerable<Task> GetScheduledTasks() => null;
    }

    private sealed class ContextScheduler : PoolScheduler
    {
        public SynchronizationContext Context;

        public override int MaximumConcurrencyLevel => 1;
        protected internal override void QueueTask(Task task) => Context.Post(_ => task.TryExecute(), null);
        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) =>
            SynchronizationContext.Current == Context && task.TryExecute();
    }
}

public class TaskFactory
{
    public TaskFactory() { }
    public TaskFactory(CancellationToken cancellationToken) : this(cancellationToken, default, default, null) { }
    public TaskFactory(TaskScheduler scheduler) : this(default, default, default, scheduler) { }
    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default, creationOptions, continuationOptions, null) { }

    public TaskFactory(CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        CancellationToken = cancellationToken;
        CreationOptions = creationOptions;
        ContinuationOptions = continuationOptions;
        Scheduler = scheduler;
    }

    public CancellationToken CancellationToken { get; }
    public TaskCreationOptions CreationOptions { get; }
    public TaskContinuationOptions ContinuationOptions { get; }
    public TaskScheduler Scheduler { get; }
    private TaskScheduler Target => Scheduler ?? TaskScheduler.Current;

    public Task StartNew(Action action) => StartNew(action, CancellationToken, CreationOptions, Target);
    public Task StartNew(Action action, CancellationToken cancellationToken) =>
        StartNew(action, cancellationToken, CreationOptions, Target);
    public Task StartNew(Action action, TaskCreationOptions creationOptions) =>
        StartNew(action, CancellationToken, creationOptions, Target);
    public Task StartNew(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Launch(new Task(action, cancellationToken, creationOptions), scheduler);

    public Task StartNew(Action<object> action, object state) =>
        StartNew(action, state, CancellationToken, CreationOptions, Target);
    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken) =>
        StartNew(action, state, cancellationToken, CreationOptions, Target);
    public Task StartNew(Action<object> action, object state, TaskCreationOptions creationOptions) =>
        StartNew(action, state, CancellationToken, creationOptions, Target);
    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        Task.Launch(new Task(action, state, cancellationToken, creationOptions), scheduler);

    public Task<TResult> StartNew<TResult>(Func<TResult> function) =>
        StartNew(function, CancellationToken, CreationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        StartNew(function, cancellationToken, CreationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        StartNew(function, CancellationToken, creationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        Task.Launch(new Task<TResult>(function, cancellationToken, creationOptions), scheduler);

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) =>
        StartNew(function, state, CancellationToken, CreationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        StartNew(function, state, cancellationToken, CreationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        StartNew(function, state, CancellationToken, creationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        Task.Launch(new Task<TResult>(function, state, cancellationToken, creationOptions), scheduler);

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction) =>
        Task.WhenAll(tasks).ContinueWith(_ => continuationAction(tasks), CancellationToken, ContinuationOptions, Target);
    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks, Func<Task[], TResult> continuationFunction) =>
        Task.WhenAll(tasks).ContinueWith(_ => continuationFunction(tasks), CancellationToken, ContinuationOptions, Target);
    public Task ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>[]> continuationAction) =>
        Task.WhenAll(tasks).ContinueWith(_ => continuationAction(tasks), CancellationToken, ContinuationOptions, Target);
    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        Task.WhenAll(tasks).ContinueWith(_ => continuationFunction(tasks), CancellationToken, ContinuationOptions, Target);
    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction) =>
        Task.WhenAny(tasks).ContinueWith(first =>
            continuationAction(first.Result), CancellationToken, ContinuationOptions, Target);
    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks, Func<Task, TResult> continuationFunction) =>
        Task.WhenAny(tasks).ContinueWith(first =>
            continuationFunction(first.Result), CancellationToken, ContinuationOptions, Target);
    public Task ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>> continuationAction) =>
        Task.WhenAny(tasks).ContinueWith(first =>
            continuationAction(first.Result), CancellationToken, ContinuationOptions, Target);
    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        Task.WhenAny(tasks).ContinueWith(first =>
            continuationFunction(first.Result), CancellationToken, ContinuationOptions, Target);
}

public class TaskFactory<TResult>(CancellationToken cancellationToken, TaskCreationOptions creationOptions,
    TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
{
    private readonly TaskFactory factory = new(cancellationToken, creationOptions, continuationOptions, scheduler);

    public TaskFactory() : this(default, default, default, null) { }
    public TaskFactory(CancellationToken cancellationToken) : this(cancellationToken, default, default, null) { }
    public TaskFactory(TaskScheduler scheduler) : this(default, default, default, scheduler) { }
    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default, creationOptions, continuationOptions, null) { }

    public CancellationToken CancellationToken => factory.CancellationToken;
    public TaskCreationOptions CreationOptions => factory.CreationOptions;
    public TaskContinuationOptions ContinuationOptions => factory.ContinuationOptions;
    public TaskScheduler Scheduler => factory.Scheduler;

    public Task<TResult> StartNew(Func<TResult> function) =>
        factory.StartNew(function);
    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken) =>
        factory.StartNew(function, cancellationToken);
    public Task<TResult> StartNew(Func<TResult> function, TaskCreationOptions creationOptions) =>
        factory.StartNew(function, creationOptions);
    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        factory.StartNew(function, cancellationToken, creationOptions, scheduler);
    public Task<TResult> StartNew(Func<object, TResult> function, object state) =>
        factory.StartNew(function, state);
    public Task<TResult> StartNew(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        factory.StartNew(function, state, cancellationToken);
    public Task<TResult> StartNew(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        factory.StartNew(function, state, creationOptions);
    public Task<TResult> StartNew(Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        factory.StartNew(function, state, cancellationToken, creationOptions, scheduler);
}

public class TaskCompletionSource
{
    public TaskCompletionSource() : this(null, TaskCreationOptions.None) { }
    public TaskCompletionSource(object state) : this(state, TaskCreationOptions.None) { }
    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions) { }
    public TaskCompletionSource(object state, TaskCreationOptions creationOptions) =>
        Task = new Task(state, creationOptions, TaskStatus.WaitingForActivation);

    public Task Task { get; }
    public bool TrySetResult() => Task.TryComplete(TaskStatus.RanToCompletion);
    public bool TrySetException(Exception exception) => Task.TrySetException(Check.NotNull(exception, nameof(exception)));
    public bool TrySetException(IEnumerable<Exception> exceptions) =>
        Task.TrySetExceptions(Check.NotNull(exceptions, nameof(exceptions)));
    public bool TrySetCanceled() => TrySetCanceled(default);
    public bool TrySetCanceled(CancellationToken cancellationToken) => Task.TrySetCanceled(cancellationToken, null);
    public void SetResult() => Tasks.Task.MustBeFirst(TrySetResult());
    public void SetException(Exception exception) => Tasks.Task.MustBeFirst(TrySetException(exception));
    public void SetException(IEnumerable<Exception> exceptions) => Tasks.Task.MustBeFirst(TrySetException(exceptions));
    public void SetCanceled() => SetCanceled(default);
    public void SetCanceled(CancellationToken cancellationToken) => Tasks.Task.MustBeFirst(TrySetCanceled(cancellationToken));
    public bool TrySetFromTask(Task completedTask) => Task.TryCopy(Tasks.Task.MustBeCompleted(completedTask));
    public void SetFromTask(Task completedTask) => Tasks.Task.MustBeFirst(TrySetFromTask(completedTask));
}

public class TaskCompletionSource<TResult>
{
    public TaskCompletionSource() : this(null, TaskCreationOptions.None) { }
    public TaskCompletionSource(object state) : this(state, TaskCreationOptions.None) { }
    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions) { }
    public TaskCompletionSource(object state, TaskCreationOptions creationOptions) =>
        Task = new Task<TResult>(state, creationOptions, TaskStatus.WaitingForActivation);

    public Task<TResult> Task { get; }
    public bool TrySetResult(TResult result) => Task.TrySetResult(result);
    public bool TrySetException(Exception exception) => Task.TrySetException(Check.NotNull(exception, nameof(exception)));
    public bool TrySetException(IEnumerable<Exception> exceptions) =>
        Task.TrySetExceptions(Check.NotNull(exceptions, nameof(exceptions)));
    public bool TrySetCanceled() => TrySetCanceled(default);
    public bool TrySetCanceled(CancellationToken cancellationToken) => Task.TrySetCanceled(cancellationToken, null);
    public void SetResult(TResult result) => Tasks.Task.MustBeFirst(TrySetResult(result));
    public void SetException(Exception exception) => Tasks.Task.MustBeFirst(TrySetException(exception));
    public void SetException(IEnumerable<Exception> exceptions) => Tasks.Task.MustBeFirst(TrySetException(exceptions));
    public void SetCanceled() => SetCanceled(default);
    public void SetCanceled(CancellationToken cancellationToken) => Tasks.Task.MustBeFirst(TrySetCanceled(cancellationToken));
    public bool TrySetFromTask(Task<TResult> completedTask) => Task.TryCopy(Tasks.Task.MustBeCompleted(completedTask));
    public void SetFromTask(Task<TResult> completedTask) => Tasks.Task.MustBeFirst(TrySetFromTask(completedTask));
}

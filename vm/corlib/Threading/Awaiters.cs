// What `await` calls.
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Hoist;

namespace System.Runtime.CompilerServices;

public interface INotifyCompletion
{
    void OnCompleted(Action continuation);
}

public interface ICriticalNotifyCompletion : INotifyCompletion
{
    void UnsafeOnCompleted(Action continuation);
}

// The library's own awaiters take a suspended method as it is, with no delegate.
internal interface IAwaiter
{
    void ResumeLater(IWork work);
}

internal static class Awaiting
{
    // What an async method does to the context does not reach its caller.
    public static void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine
    {
        ExecutionContext outer = ExecutionContext.Current;
        stateMachine.MoveNext();
        ExecutionContext.Enter(outer);
    }

    public static IWork Work(Action continuation) => new ActionWork(Check.NotNull(continuation, nameof(continuation)));

    public static void Resume(Task task, IWork work, bool onContext)
    {
        if (onContext) work = OnCurrentContext(work, !task.IsCompleted);
        if (task.IsCompleted) Scheduler.Queue(work);
        else task.AddContinuation(work);
    }

    // Work that first returns to the synchronization context or task scheduler that is current now, if that is not the pool.
    public static IWork OnCurrentContext(IWork work, bool mayInline)
    {
        SynchronizationContext context = Scheduler.CurrentContext;
        if (context != null && context.GetType() != typeof(SynchronizationContext)) return Posted(work, context, mayInline);
        TaskScheduler scheduler = Scheduler.CurrentTask?.VisibleScheduler;
        return scheduler == null || scheduler == TaskScheduler.Default ? work : Scheduled(work, scheduler);
    }

    private static IWork Scheduled(IWork work, TaskScheduler scheduler) =>
        new ActionWork(() => new Task(work.Run).Start(scheduler));

    private static IWork Posted(IWork work, SynchronizationContext context, bool mayInline) => new ActionWork(() =>
    {
        if (mayInline && Scheduler.CurrentContext == context) work.Run();
        else context.Post(_ => work.Run(), null);
    });

    public static void Yield(IWork work)
    {
        IWork placed = OnCurrentContext(work, false);
        if (placed == work) Scheduler.Queue(work);
        else placed.Run();
    }
}

public readonly struct TaskAwaiter : ICriticalNotifyCompletion, IAwaiter
{
    private readonly Task task;

    internal TaskAwaiter(Task task) => this.task = task;
    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.EndAwait();
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Carry(continuation));
    public void UnsafeOnCompleted(Action continuation) => ((IAwaiter)this).ResumeLater(Awaiting.Work(continuation));
    void IAwaiter.ResumeLater(IWork work) => Awaiting.Resume(task, work, true);
}

public readonly struct ConfiguredTaskAwaitable
{
    private readonly ConfiguredTaskAwaiter awaiter;

    internal ConfiguredTaskAwaitable(Task task, bool onContext) => awaiter = new ConfiguredTaskAwaiter(task, onContext);
    public ConfiguredTaskAwaiter GetAwaiter() => awaiter;

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion, IAwaiter
    {
        private readonly Task task;
        private readonly bool onContext;

        internal ConfiguredTaskAwaiter(Task task, bool onContext)
        {
            this.task = task;
            this.onContext = onContext;
        }

        public bool IsCompleted => task.IsCompleted;
        public void GetResult() => task.EndAwait();
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Carry(continuation));
        public void UnsafeOnCompleted(Action continuation) => ((IAwaiter)this).ResumeLater(Awaiting.Work(continuation));
        void IAwaiter.ResumeLater(IWork work) => Awaiting.Resume(task, work, onContext);
    }
}

public readonly struct TaskAwaiter<TResult> : ICriticalNotifyCompletion, IAwaiter
{
    private readonly Task<TResult> task;

    internal TaskAwaiter(Task<TResult> task) => this.task = task;
    public bool IsCompleted => task.IsCompleted;
    public TResult GetResult() => task.AwaitedResult;
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Carry(continuation));
    public void UnsafeOnCompleted(Action continuation) => ((IAwaiter)this).ResumeLater(Awaiting.Work(continuation));
    void IAwaiter.ResumeLater(IWork work) => Awaiting.Resume(task, work, true);
}

public readonly struct ConfiguredTaskAwaitable<TResult>
{
    private readonly ConfiguredTaskAwaiter awaiter;

    internal ConfiguredTaskAwaitable(Task<TResult> task, bool onContext) => awaiter = new ConfiguredTaskAwaiter(task, onContext);
    public ConfiguredTaskAwaiter GetAwaiter() => awaiter;

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion, IAwaiter
    {
        private readonly Task<TResult> task;
        private readonly bool onContext;

        internal ConfiguredTaskAwaiter(Task<TResult> task, bool onContext)
        {
            this.task = task;
            this.onContext = onContext;
        }

        public bool IsCompleted => task.IsCompleted;
        public TResult GetResult() => task.AwaitedResult;
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Carry(continuation));
        public void UnsafeOnCompleted(Action continuation) => ((IAwaiter)this).ResumeLater(Awaiting.Work(continuation));
        void IAwaiter.ResumeLater(IWork work) => Awaiting.Resume(task, work, onContext);
    }
}

public readonly struct ValueTaskAwaiter : ICriticalNotifyCompletion, IAwaiter
{
    private readonly ValueTask task;

    internal ValueTaskAwaiter(ValueTask task) => this.task = task;
    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.EndAwait();
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Carry(continuation));
    public void UnsafeOnCompleted(Action continuation) => ((IAwaiter)this).ResumeLater(Awaiting.Work(continuation));
    void IAwaiter.ResumeLater(IWork work) => task.ResumeLater(work, true);
}

public readonly struct ConfiguredValueTaskAwaitable
{
    private readonly ConfiguredValueTaskAwaiter awaiter;

    internal ConfiguredValueTaskAwaitable(ValueTask task, bool onContext) =>
        awaiter = new ConfiguredValueTaskAwaiter(task, onContext);
    public ConfiguredValueTaskAwaiter GetAwaiter() => awaiter;

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion, IAwaiter
    {
        private readonly ValueTask task;
        private readonly bool onContext;

        internal ConfiguredValueTaskAwaiter(ValueTask task, bool onContext)
        {
            this.task = task;
            this.onContext = onContext;
        }

        public bool IsCompleted => task.IsCompleted;
        public void GetResult() => task.EndAwait();
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Carry(continuation));
        public void UnsafeOnCompleted(Action continuation) => ((IAwaiter)this).ResumeLater(Awaiting.Work(continuation));
        void IAwaiter.ResumeLater(IWork work) => task.ResumeLater(work, onContext);
    }
}

public readonly struct ValueTaskAwaiter<TResult> : ICriticalNotifyCompletion, IAwaiter
{
    private readonly ValueTask<TResult> task;

    internal ValueTaskAwaiter(ValueTask<TResult> task) => this.task = task;
    public bool IsCompleted => task.IsCompleted;
    public TResult GetResult() => task.AwaitedResult;
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Carry(continuation));
    public void UnsafeOnCompleted(Action continuation) => ((IAwaiter)this).ResumeLater(Awaiting.Work(continuation));
    void IAwaiter.ResumeLater(IWork work) => task.ResumeLater(work, true);
}

public readonly struct ConfiguredValueTaskAwaitable<TResult>
{
    private readonly ConfiguredValueTaskAwaiter awaiter;

    internal ConfiguredValueTaskAwaitable(ValueTask<TResult> task, bool onContext) =>
        awaiter = new ConfiguredValueTaskAwaiter(task, onContext);
    public ConfiguredValueTaskAwaiter GetAwaiter() => awaiter;

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion, IAwaiter
    {
        private readonly ValueTask<TResult> task;
        private readonly bool onContext;

        internal ConfiguredValueTaskAwaiter(ValueTask<TResult> task, bool onContext)
        {
            this.task = task;
            this.onContext = onContext;
        }

        public bool IsCompleted => task.IsCompleted;
        public TResult GetResult() => task.AwaitedResult;
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Carry(continuation));
        public void UnsafeOnCompleted(Action continuation) => ((IAwaiter)this).ResumeLater(Awaiting.Work(continuation));
        void IAwaiter.ResumeLater(IWork work) => task.ResumeLater(work, onContext);
    }
}

public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default;

    public readonly struct YieldAwaiter : ICriticalNotifyCompletion, IAwaiter
    {
        public bool IsCompleted => false;
        public void GetResult() { }
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Carry(continuation));
        public void UnsafeOnCompleted(Action continuation) => Awaiting.Yield(Awaiting.Work(continuation));
        void IAwaiter.ResumeLater(IWork work) => Awaiting.Yield(work);
    }
}

public readonly struct ConfiguredAsyncDisposable
{
    private readonly IAsyncDisposable source;
    private readonly bool onContext;

    internal ConfiguredAsyncDisposable(IAsyncDisposable source, bool onContext)
    {
        this.source = source;
        this.onContext = onContext;
    }

    public ConfiguredValueTaskAwaitable DisposeAsync() => source.DisposeAsync().ConfigureAwait(onContext);
}

public readonly struct ConfiguredCancelableAsyncEnumerable<T>
{
    private readonly IAsyncEnumerable<T> source;
    private readonly CancellationToken token;
    private readonly bool onContext;

    internal ConfiguredCancelableAsyncEnumerable(IAsyncEnumerable<T> source, CancellationToken token, bool onContext)
    {
        this.source = source;
        this.token = token;
        this.onContext = onContext;
    }

    public ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait(bool continueOnCapturedContext) =>
        new ConfiguredCancelableAsyncEnumerable<T>(source, token, continueOnCapturedContext);
    public ConfiguredCancelableAsyncEnumerable<T> WithCancellation(CancellationToken cancellationToken) =>
        new ConfiguredCancelableAsyncEnumerable<T>(source, cancellationToken, onContext);
    public Enumerator GetAsyncEnumerator() => new Enumerator(source.GetAsyncEnumerator(token), onContext);

    public readonly struct Enumerator
    {
        private readonly IAsyncEnumerator<T> items;
        private readonly bool onContext;

        internal Enumerator(IAsyncEnumerator<T> items, bool onContext)
        {
            this.items = items;
            this.onContext = onContext;
        }

        public T Current => items.Current;
        public ConfiguredValueTaskAwaitable<bool> MoveNextAsync() => items.MoveNextAsync().ConfigureAwait(onContext);
        public ConfiguredValueTaskAwaitable DisposeAsync() => items.DisposeAsync().ConfigureAwait(onContext);
    }
}

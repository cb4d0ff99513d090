// What the state machines of async methods call. A method that never suspends stays on the stack; one that does moves into its task.
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;
using Hoist;

namespace System.Runtime.CompilerServices;

public interface IAsyncStateMachine
{
    void MoveNext();
    void SetStateMachine(IAsyncStateMachine stateMachine);
}

internal sealed class SuspendedMethod<TResult, TStateMachine> : Task<TResult> where TStateMachine : IAsyncStateMachine
{
    public TStateMachine StateMachine;
    public ExecutionContext Context;

    public SuspendedMethod() : base(TaskStatus.WaitingForActivation) { }

    internal override void Resume()
    {
        ExecutionContext outer = ExecutionContext.Enter(Context);
        Context = null;
        StateMachine.MoveNext();
        ExecutionContext.Enter(outer);

        // The state machine refers to this task through its builder, and that cycle must not outlive the method.
        if (IsCompleted) StateMachine = default;
    }
}

public struct AsyncTaskMethodBuilder<TResult>
{
    internal Task<TResult> task; // null until the method suspends or ends

    public static AsyncTaskMethodBuilder<TResult> Create() => default;
    public Task<TResult> Task => task ?? (task = new Task<TResult>(TaskStatus.WaitingForActivation));
    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Awaiting.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetException(Exception exception) =>
        Threading.Tasks.Task.MustBeFirst(Task.TryFail(Check.NotNull(exception, nameof(exception))));

    public void SetResult(TResult result)
    {
        if (task == null) task = Threading.Tasks.Task.FromResult(result);
        else Threading.Tasks.Task.MustBeFirst(task.TrySetResult(result));
    }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
            awaiter.OnCompleted(Suspend(ref stateMachine).Resume);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine
    {
        Task suspended = Suspend(ref stateMachine);
        if (awaiter is IAwaiter) ((IAwaiter)awaiter).ResumeLater(suspended);
        else awaiter.UnsafeOnCompleted(suspended.Resume);
    }

    private Task Suspend<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine
    {
        if (task is SuspendedMethod<TResult, TStateMachine> known)
        {
            known.Context = ExecutionContext.Flowing;
            return known;
        }
        var suspended = new SuspendedMethod<TResult, TStateMachine> { Context = ExecutionContext.Flowing };

        // This builder is inside the state machine, so it learns its task before the copy. A task handed out earlier stays.
        if (task == null) task = suspended;
        suspended.StateMachine = stateMachine;
        return suspended;
    }
}

public struct AsyncTaskMethodBuilder
{
    internal AsyncTaskMethodBuilder<Nothing> inner;

    public static AsyncTaskMethodBuilder Create() => default;
    public Task Task => inner.Task;
    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Awaiting.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetException(Exception exception) => inner.SetException(exception);

    public void SetResult()
    {
        if (inner.task == null) inner.task = Task.Completed;
        else inner.SetResult(default);
    }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitOnCompleted(ref awaiter, ref stateMachine);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitUnsafeOnCompleted(ref awaiter, ref stateMachine);
}

public struct AsyncValueTaskMethodBuilder
{
    private AsyncTaskMethodBuilder inner;

    public static AsyncValueTaskMethodBuilder Create() => default;
    public ValueTask Task => new ValueTask(inner.Task);
    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Awaiting.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetException(Exception exception) => inner.SetException(exception);
    public void SetResult() => inner.SetResult();

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitOnCompleted(ref awaiter, ref stateMachine);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitUnsafeOnCompleted(ref awaiter, ref stateMachine);
}

public struct AsyncValueTaskMethodBuilder<TResult>
{
    private AsyncTaskMethodBuilder<TResult> inner;
    private TResult result;
    private bool hasResult;

    public static AsyncValueTaskMethodBuilder<TResult> Create() => default;
    public ValueTask<TResult> Task => hasResult ? new ValueTask<TResult>(result) : new ValueTask<TResult>(inner.Task);
    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Awaiting.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetException(Exception exception) => inner.SetException(exception);

    public void SetResult(TResult result)
    {
        hasResult = inner.task == null;
        if (hasResult) this.result = result;
        else inner.SetResult(result);
    }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitOnCompleted(ref awaiter, ref stateMachine);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitUnsafeOnCompleted(ref awaiter, ref stateMachine);
}

public struct AsyncVoidMethodBuilder
{
    private AsyncTaskMethodBuilder inner;
    private SynchronizationContext context;

    public static AsyncVoidMethodBuilder Create()
    {
        SynchronizationContext.Current?.OperationStarted();
        return new AsyncVoidMethodBuilder { context = SynchronizationContext.Current };
    }

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Awaiting.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }

    public void SetResult()
    {
        inner.SetResult();
        context?.OperationCompleted();
    }

    // Nothing can observe the exception, so it is thrown again where nothing catches it.
    public void SetException(Exception exception)
    {
        ExceptionDispatchInfo error = ExceptionDispatchInfo.Capture(exception);
        (context ?? new SynchronizationContext()).Post(_ => error.Throw(), null);
        SetResult();
    }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitOnCompleted(ref awaiter, ref stateMachine);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitUnsafeOnCompleted(ref awaiter, ref stateMachine);
}

public struct AsyncIteratorMethodBuilder
{
    private AsyncTaskMethodBuilder<Nothing> inner;

    public static AsyncIteratorMethodBuilder Create() => default;
    public void MoveNext<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Awaiting.Start(ref stateMachine);

    // Nothing waits for an iterator's task. Dropping it ends the cycle between it and the state machine.
    public void Complete() => inner = default;

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitOnCompleted(ref awaiter, ref stateMachine);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
            inner.AwaitUnsafeOnCompleted(ref awaiter, ref stateMachine);
}

// Reusable sources of ValueTask, on which async iterators are built.
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using Hoist;

namespace System.Threading.Tasks.Sources;

public enum ValueTaskSourceStatus { Pending, Succeeded, Faulted, Canceled }

[Flags]
public enum ValueTaskSourceOnCompletedFlags { None = 0, UseSchedulingContext = 1, FlowExecutionContext = 2 }

public interface IValueTaskSource
{
    ValueTaskSourceStatus GetStatus(short token);
    void OnCompleted(Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags);
    void GetResult(short token);
}

public interface IValueTaskSource<out TResult>
{
    ValueTaskSourceStatus GetStatus(short token);
    void OnCompleted(Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags);
    TResult GetResult(short token);
}

public struct ManualResetValueTaskSourceCore<TResult>
{
    private IWork waiting;
    private ExceptionDispatchInfo failure;
    private TResult value;
    private ValueTaskSourceStatus status;

    public bool RunContinuationsAsynchronously { get; set; }
    public short Version { get; private set; }

    public void Reset() => this = new ManualResetValueTaskSourceCore<TResult> { Version = (short)(Version + 1),
        RunContinuationsAsynchronously = RunContinuationsAsynchronously };
    public ValueTaskSourceStatus GetStatus(short token) => token == Version ? status : throw new InvalidOperationException();

    public TResult GetResult(short token)
    {
        if (GetStatus(token) == ValueTaskSourceStatus.Pending) throw new InvalidOperationException();
        failure?.Throw();
        return value;
    }

    public void SetResult(TResult result)
    {
        value = result;
        Complete(ValueTaskSourceStatus.Succeeded);
    }

    public void SetException(Exception error)
    {
        failure = ExceptionDispatchInfo.Capture(error);
        Complete(error is OperationCanceledException ? ValueTaskSourceStatus.Canceled : ValueTaskSourceStatus.Faulted);
    }

    public void OnCompleted(Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags)
    {
        Check.NotNull(continuation, nameof(continuation));
        if (waiting != null) throw new InvalidOperationException();
        IWork work = new ActionWork(() => continuation(state));
        if ((flags & ValueTaskSourceOnCompletedFlags.UseSchedulingContext) != 0) work = Awaiting.OnCurrentContext(work, false);
        if (GetStatus(token) == ValueTaskSourceStatus.Pending) waiting = work;
        else Scheduler.Queue(work);
    }

    private void Complete(ValueTaskSourceStatus outcome)
    {
        if (status != ValueTaskSourceStatus.Pending) throw new InvalidOperationException();
        status = outcome;
        IWork work = waiting;
        if (work == null) return;
        waiting = null;
        if (RunContinuationsAsynchronously) Scheduler.Queue(work);
        else work.Run();
    }
}

// The life of a task: being started, running its delegate, completing, and being waited for.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using Hoist;

namespace System.Threading.Tasks;

public partial class Task : IAsyncResult, IDisposable, IWork
{
    // Past this many nested continuations the next goes to the pool, so that a long chain cannot overflow the stack.
    private const int MaximumInlineDepth = 64;

    // What most tasks do without unless they fail.
    private sealed class Details
    {
        public ExecutionContext Context;
        public CancellationToken Token;
        public CancellationTokenRegistration Registration;
        public ExceptionDispatchInfo Cancellation;
        public List<ExceptionDispatchInfo> Errors;
        public Task Parent;
        public int Children;
    }

    private static int lastId;

    // These come to the size of .NET's task, which shows in allocated bytes.
    private Delegate body;
    private object state;
    private TaskScheduler scheduler;
    private Details details;
    private object continuations; // null, an IWork, or a List of them
    private int id;
    private byte statusCode, optionBits;

    internal Task(TaskStatus status) => Status = status;

    internal Task(object state, TaskCreationOptions options, TaskStatus status) : this(status)
    {
        this.state = state;
        CreationOptions = options;
        if (!Has(TaskCreationOptions.AttachedToParent)) return;
        Task parent = Scheduler.CurrentTask;
        if (parent == null || parent.Has(TaskCreationOptions.DenyChildAttach)) return;
        Extra.Parent = parent;
        parent.Extra.Children++;
    }

    internal Task(Delegate body, object state, TaskCreationOptions options, CancellationToken token)
        : this(state, options, TaskStatus.Created)
    {
        this.body = body;
        if (ExecutionContext.Flowing != null)
            Extra.Context = ExecutionContext.Flowing;
        if (!token.CanBeCanceled)
            return;
        Extra.Token = token;
        details.Registration = token.Register(CancelUnstarted);
    }

    public Task(Action action) : this(action, default, TaskCreationOptions.None) { }
    public Task(Action action, CancellationToken cancellationToken)
        : this(action, cancellationToken, TaskCreationOptions.None) { }
    public Task(Action action, TaskCreationOptions creationOptions) : this(action, default, creationOptions) { }
    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(Check.NotNull(action, nameof(action)), null, creationOptions, cancellationToken) { }

    public Task(Action<object> action, object state) : this(action, state, default, TaskCreationOptions.None) { }
    public Task(Action<object> action, object state, CancellationToken cancellationToken)
        : this(action, state, cancellationToken, TaskCreationOptions.None) { }
    public Task(Action<object> action, object state, TaskCreationOptions creationOptions)
        : this(action, state, default, creationOptions) { }
    public Task(Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(Check.NotNull(action, nameof(action)), state, creationOptions, cancellationToken) { }

    private Details Extra => details ?? (details = new Details());
    private bool Has(TaskCreationOptions option) => (CreationOptions & option) != 0;
    internal CancellationToken Token => details == null ? default : details.Token;
    internal TaskScheduler VisibleScheduler => Has(TaskCreationOptions.HideScheduler) ? null : scheduler;

    public static int? CurrentId => Scheduler.CurrentTask?.Id;
    public int Id => id != 0 ? id : id = ++lastId;
    public object AsyncState => state;
    public TaskCreationOptions CreationOptions { get => (TaskCreationOptions)optionBits; private set => optionBits = (byte)value; }
    public TaskStatus Status { get => (TaskStatus)statusCode; private set => statusCode = (byte)value; }
    public bool IsCompleted => Status >= TaskStatus.RanToCompletion;
    public bool IsCompletedSuccessfully => Status == TaskStatus.RanToCompletion;
    public bool IsCanceled => Status == TaskStatus.Canceled;
    public bool IsFaulted => Status == TaskStatus.Faulted;
    public AggregateException Exception => IsFaulted ? new AggregateException(Failures()) : null;
    bool IAsyncResult.CompletedSynchronously => false;

    WaitHandle IAsyncResult.AsyncWaitHandle
    {
        get
        {
            var handle = new ManualResetEvent(false);
            WhenDone(() => handle.Set());
            return handle;
        }
    }

    public void Dispose()
    {
        if (!IsCompleted) throw new InvalidOperationException("A task may only be disposed if it is in a completion state (RanToCompletion, Faulted or Canceled).");
    }

    // Starting and running

    public void Start() => Start(TaskScheduler.Current);

    public void Start(TaskScheduler scheduler)
    {
        CheckStartable(nameof(Start));
        Launch(this, scheduler);
    }

    public void RunSynchronously() => RunSynchronously(TaskScheduler.Current);

    public void RunSynchronously(TaskScheduler scheduler)
    {
        CheckStartable(nameof(RunSynchronously));
        Schedule(Check.NotNull(scheduler, nameof(scheduler)), true);
        Block(Timeout.Infinite, default);
    }

    private void CheckStartable(string method)
    {
        if (Status == TaskStatus.Created) return;
        string kind = IsCompleted ? "a task that has completed"
            : body == null && Status == TaskStatus.WaitingForActivation ? "a promise-style task"
            : Status == TaskStatus.WaitingForActivation ? "a continuation task"
            : "a task that was already started";
        throw new InvalidOperationException(method + " may not be called on " + kind + ".");
    }

    internal static TTask Launch<TTask>(TTask task, TaskScheduler scheduler) where TTask : Task
    {
        task.Schedule(Check.NotNull(scheduler, nameof(scheduler)), false);
        return task;
    }

    private void Schedule(TaskScheduler scheduler, bool inline)
    {
        if (IsCompleted) return;
        Status = TaskStatus.WaitingToRun;
        this.scheduler = scheduler;
        if (!inline || !scheduler.TryInline(this)) scheduler.QueueTask(this);
    }

    private void CancelUnstarted()
    {
        if (Status < TaskStatus.Running) TryComplete(TaskStatus.Canceled);
    }

    void IWork.Run() => Resume();
    internal virtual void Resume() => TryExecute();

    internal bool TryExecute()
    {
        if (Status != TaskStatus.WaitingToRun) return false;
        Status = TaskStatus.Running;
        Fiber fiber = Scheduler.Current;
        Task outer = fiber.Task;
        fiber.Task = this;
        ExecutionContext outerContext = ExecutionContext.Enter(details?.Context);
        try
        {
            Invoke(body);
        }
        catch (Exception error)
        {
            if (error is OperationCanceledException stop && Token.IsCancellationRequested && stop.CancellationToken == Token) details.Cancellation = ExceptionDispatchInfo.Capture(error);
            else AddError(error);
        }
        ExecutionContext.Enter(outerContext);
        fiber.Task = outer;
        Status = TaskStatus.WaitingForChildrenToComplete;
        FinishWithChildren();
        return true;
    }

    internal virtual void Invoke(Delegate body)
    {
        if (body is Action action) action();
        else ((Action<object>)body)(AsyncState);
    }

    private void FinishWithChildren()
    {
        if (Status != TaskStatus.WaitingForChildrenToComplete || details?.Children > 0) return;
        TryComplete(details?.Errors != null ? TaskStatus.Faulted : details?.Cancellation != null ? TaskStatus.Canceled : TaskStatus.RanToCompletion);
    }

    // Completing

    private void AddError(Exception error) =>
        (Extra.Errors ?? (details.Errors = new List<ExceptionDispatchInfo>())).Add(ExceptionDispatchInfo.Capture(error));

    internal static void MustBeFirst(bool completed)
    {
        if (!completed) throw new InvalidOperationException("An attempt was made to transition a task to a final state when it had already completed.");
    }

    internal static Task MustBeCompleted(Task completedTask) => Check.NotNull(completedTask, nameof(completedTask)).IsCompleted
        ? completedTask : throw new ArgumentException("The provided task must have already completed.", nameof(completedTask));

    internal bool TrySetException(Exception error)
    {
        if (!IsCompleted) AddError(error);
        return TryComplete(TaskStatus.Faulted);
    }

    internal bool TrySetExceptions(IEnumerable<Exception> exceptions)
    {
        var errors = new List<Exception>(exceptions);
        if (errors.Count == 0) throw new ArgumentException("The exceptions collection was empty.", nameof(exceptions));
        if (errors.Contains(null)) throw new ArgumentException("The exceptions collection included at least one null element.", nameof(exceptions));
        if (!IsCompleted) errors.ForEach(AddError);
        return TryComplete(TaskStatus.Faulted);
    }

    internal bool TrySetCanceled(CancellationToken token, Exception cause)
    {
        if (IsCompleted) return false;
        Extra.Token = token;
        if (cause != null) details.Cancellation = ExceptionDispatchInfo.Capture(cause);
        return TryComplete(TaskStatus.Canceled);
    }

    // How an exception that leaves an async method ends its task.
    internal bool TryFail(Exception error) =>
        error is OperationCanceledException stop ? TrySetCanceled(stop.CancellationToken, error) : TrySetException(error);

    // Ends as a completed task did.
    internal virtual bool TryCopy(Task other)
    {
        if (other.IsCanceled) return TrySetCanceled(other.Token, other.details?.Cancellation?.SourceException);
        if (other.IsFaulted && !IsCompleted) Extra.Errors = other.details.Errors;
        return TryComplete(other.Status);
    }

    internal bool TryComplete(TaskStatus outcome)
    {
        if (IsCompleted) return false;
        Status = outcome;
        body = null;
        if (details != null)
            LetGo();
        object waiting = continuations;
        if (waiting == null) return true;
        continuations = null;
        if (waiting is List<IWork> several) several.ForEach(RunContinuation);
        else RunContinuation((IWork)waiting);
        return true;
    }

    private void LetGo()
    {
        details.Context = null;
        details.Registration.Dispose();
        Task parent = details.Parent;
        if (parent == null) return;
        details.Parent = null;
        if (IsFaulted) parent.AddError(Exception);
        parent.details.Children--;
        parent.FinishWithChildren();
    }

    private void RunContinuation(IWork work)
    {
        Fiber fiber = Scheduler.Current;
        if (Has(TaskCreationOptions.RunContinuationsAsynchronously) || fiber.InlineDepth >= MaximumInlineDepth)
        {
            Scheduler.Queue(work);
            return;
        }
        Task outer = fiber.Task;
        fiber.Task = null;
        fiber.InlineDepth++;
        try
        {
            work.Run();
        }
        catch (Exception error)
        {
            Hoist.Runtime.Unhandled(error);
        }
        fiber.InlineDepth--;
        fiber.Task = outer;
    }

    // The task has not completed.
    internal void AddContinuation(IWork work)
    {
        if (continuations == null) continuations = work;
        else if (continuations is List<IWork> several) several.Add(work);
        else continuations = new List<IWork> { (IWork)continuations, work };
    }

    private void RemoveContinuation(IWork work)
    {
        if (continuations == work) continuations = null;
        else if (continuations is List<IWork> several) several.Remove(work);
    }

    internal void WhenDone(Action action)
    {
        if (IsCompleted) action();
        else AddContinuation(new ActionWork(action));
    }

    // Runs an action if a time passes, or another if a token is cancelled, before the task completes.
    internal void Limit(int milliseconds, Action onTimeout, CancellationToken token, Action onCancel)
    {
        Alarm alarm = Alarm.After(milliseconds, onTimeout);
        CancellationTokenRegistration registration = token.Register(onCancel);
        WhenDone(() =>
        {
            alarm?.Cancel();
            registration.Dispose();
        });
    }

    // Waiting

    public void Wait() => Wait(Timeout.Infinite, default);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Timeout.Milliseconds(timeout), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (!Block(millisecondsTimeout, cancellationToken)) return false;
        if (IsCanceled) cancellationToken.ThrowIfCancellationRequested();
        return IsCompletedSuccessfully ? true : throw new AggregateException(Failures());
    }

    // Waits without looking at the outcome.
    internal bool Block(int milliseconds, CancellationToken token)
    {
        // A pool fiber runs what it waits for, or divide-and-conquer code would need a stack for every pending task.
        bool patient = milliseconds == Timeout.Infinite && !token.CanBeCanceled;
        if (patient && Status == TaskStatus.WaitingToRun && scheduler == TaskScheduler.Default && Thread.CurrentThread.IsThreadPoolThread) TryExecute();
        return IsCompleted || BlockOnAny(new[] { this }, milliseconds, token) >= 0;
    }

    private static int BlockOnAny(Task[] tasks, int milliseconds, CancellationToken token)
    {
        var waiter = new WaitList();
        int index = -1;
        foreach (Task task in tasks)
            if (!task.IsCompleted) task.AddContinuation(waiter);
        try
        {
            if (milliseconds == 0) Scheduler.Yield();
            waiter.WaitUntil(() => (index = Array.FindIndex(tasks, task => task.IsCompleted)) >= 0, milliseconds, token);
            return index;
        }
        finally
        {
            foreach (Task task in tasks) task.RemoveContinuation(waiter);
        }
    }

    private List<Exception> Failures() =>
        IsFaulted ? details.Errors.ConvertAll(error => error.SourceException)
        : new List<Exception> { new TaskCanceledException(this) };

    // Ends an await: the first exception is thrown as it is.
    [System.Diagnostics.StackTraceHidden]
    internal void EndAwait()
    {
        if (!IsCompletedSuccessfully) EndAwaitSlowly();
    }

    [System.Diagnostics.StackTraceHidden]
    private void EndAwaitSlowly()
    {
        Block(Timeout.Infinite, default);
        if (IsFaulted) details.Errors[0].Throw();
        if (!IsCanceled) return;
        details?.Cancellation?.Throw();
        throw new TaskCanceledException(this);
    }

    public TaskAwaiter GetAwaiter() => new TaskAwaiter(this);
    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new ConfiguredTaskAwaitable(this, continueOnCapturedContext);
}

public partial class Task<TResult> : Task
{
    internal TResult result;

    internal Task(TaskStatus status) : base(status) { }
    internal Task(object state, TaskCreationOptions options, TaskStatus status) : base(state, options, status) { }

    public Task(Func<TResult> function) : this(function, default, TaskCreationOptions.None) { }
    public Task(Func<TResult> function, CancellationToken cancellationToken)
        : this(function, cancellationToken, TaskCreationOptions.None) { }
    public Task(Func<TResult> function, TaskCreationOptions creationOptions) : this(function, default, creationOptions) { }
    public Task(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : base(Check.NotNull(function, nameof(function)), null, creationOptions, cancellationToken) { }

    public Task(Func<object, TResult> function, object state) : this(function, state, default, TaskCreationOptions.None) { }
    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken)
        : this(function, state, cancellationToken, TaskCreationOptions.None) { }
    public Task(Func<object, TResult> function, object state, TaskCreationOptions creationOptions)
        : this(function, state, default, creationOptions) { }
    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions)
        : base(Check.NotNull(function, nameof(function)), state, creationOptions, cancellationToken) { }

    public static new TaskFactory<TResult> Factory => new TaskFactory<TResult>();

    public TResult Result
    {
        get
        {
            if (!IsCompletedSuccessfully) Wait();
            return result;
        }
    }

    internal TResult AwaitedResult
    {
        get
        {
            EndAwait();
            return result;
        }
    }

    internal override void Invoke(Delegate body) =>
        result = body is Func<TResult> function ? function() : ((Func<object, TResult>)body)(AsyncState);
    internal override bool TryCopy(Task other) =>
        other.IsCompletedSuccessfully ? TrySetResult(((Task<TResult>)other).result) : base.TryCopy(other);

    internal bool TrySetResult(TResult value)
    {
        if (!IsCompleted) result = value;
        return TryComplete(TaskStatus.RanToCompletion);
    }

    public new TaskAwaiter<TResult> GetAwaiter() => new TaskAwaiter<TResult>(this);
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new ConfiguredTaskAwaitable<TResult>(this, continueOnCapturedContext);
}

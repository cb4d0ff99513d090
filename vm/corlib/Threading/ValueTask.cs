// Awaitables that hold a result, a task or a reusable source.
using System.Runtime.CompilerServices;
using System.Threading.Tasks.Sources;
using Hoist;

namespace System.Threading.Tasks;

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder))]
public readonly struct ValueTask : IEquatable<ValueTask>
{
    private readonly object origin; // null, a Task or an IValueTaskSource
    private readonly short token;

    public ValueTask(Task task) : this() => origin = Check.NotNull(task, nameof(task));

    public ValueTask(IValueTaskSource source, short token)
    {
        origin = Check.NotNull(source, nameof(source));
        this.token = token;
    }

    public static ValueTask CompletedTask => default;
    public static ValueTask<TResult> FromResult<TResult>(TResult result) => new ValueTask<TResult>(result);
    public static ValueTask FromException(Exception exception) => new ValueTask(Task.FromException(exception));
    public static ValueTask<TResult> FromException<TResult>(Exception exception) =>
        new ValueTask<TResult>(Task.FromException<TResult>(exception));
    public static ValueTask FromCanceled(CancellationToken cancellationToken) =>
        new ValueTask(Task.FromCanceled(cancellationToken));
    public static ValueTask<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) =>
        new ValueTask<TResult>(Task.FromCanceled<TResult>(cancellationToken));

    private ValueTaskSourceStatus Status =>
        origin == null ? ValueTaskSourceStatus.Succeeded
        : origin is Task task ? StatusOf(task) : ((IValueTaskSource)origin).GetStatus(token);
    public bool IsCompleted => Status != ValueTaskSourceStatus.Pending;
    public bool IsCompletedSuccessfully => Status == ValueTaskSourceStatus.Succeeded;
    public bool IsFaulted => Status == ValueTaskSourceStatus.Faulted;
    public bool IsCanceled => Status == ValueTaskSourceStatus.Canceled;

    internal static ValueTaskSourceStatus StatusOf(Task task) =>
        !task.IsCompleted ? ValueTaskSourceStatus.Pending
            : task.IsFaulted ? ValueTaskSourceStatus.Faulted
            : task.IsCanceled ? ValueTaskSourceStatus.Canceled : ValueTaskSourceStatus.Succeeded;

    internal static Action<object> RunWork => work => ((IWork)work).Run();
    internal static ValueTaskSourceOnCompletedFlags Flags(bool onContext) =>
        onContext ? ValueTaskSourceOnCompletedFlags.UseSchedulingContext : ValueTaskSourceOnCompletedFlags.None;

    internal void EndAwait()
    {
        if (origin is Task task) task.EndAwait();
        else if (origin != null) ((IValueTaskSource)origin).GetResult(token);
    }

    internal void ResumeLater(IWork work, bool onContext)
    {
        if (origin == null || origin is Task) Awaiting.Resume(AsTask(), work, onContext);
        else ((IValueTaskSource)origin).OnCompleted(RunWork, work, token, Flags(onContext));
    }

    public Task AsTask() => origin == null ? Task.CompletedTask : origin as Task ?? SourceAsTask(this);

    private static Task SourceAsTask(ValueTask source)
    {
        var task = new ResultOfSource<Nothing>(() =>
        {
            source.EndAwait();
            return default;
        });
        if (source.IsCompleted) task.Resume();
        else source.ResumeLater(task, false);
        return task;
    }

    public ValueTask Preserve() => origin == null ? this : new ValueTask(AsTask());
    public ValueTaskAwaiter GetAwaiter() => new ValueTaskAwaiter(this);
    public ConfiguredValueTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new ConfiguredValueTaskAwaitable(this, continueOnCapturedContext);
    public bool Equals(ValueTask other) => origin == other.origin && token == other.token;
    public override bool Equals(object obj) => obj is ValueTask other && Equals(other);
    public override int GetHashCode() => Defaults.Hash(origin);
    public static bool operator ==(ValueTask left, ValueTask right) => left.Equals(right);
    public static bool operator !=(ValueTask left, ValueTask right) => !left.Equals(right);
}

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder<>))]
public readonly struct ValueTask<TResult> : IEquatable<ValueTask<TResult>>
{
    private readonly object origin; // null, a Task<TResult> or an IValueTaskSource<TResult>
    private readonly TResult result;
    private readonly short token;

    public ValueTask(TResult result) : this() => this.result = result;
    public ValueTask(Task<TResult> task) : this() => origin = Check.NotNull(task, nameof(task));

    public ValueTask(IValueTaskSource<TResult> source, short token) : this()
    {
        origin = Check.NotNull(source, nameof(source));
        this.token = token;
    }

    private IValueTaskSource<TResult> Source => (IValueTaskSource<TResult>)origin;
    private ValueTaskSourceStatus Status =>
        origin == null ? ValueTaskSourceStatus.Succeeded
        : origin is Task task ? ValueTask.StatusOf(task) : Source.GetStatus(token);
    public bool IsCompleted => Status != ValueTaskSourceStatus.Pending;
    public bool IsCompletedSuccessfully => Status == ValueTaskSourceStatus.Succeeded;
    public bool IsFaulted => Status == ValueTaskSourceStatus.Faulted;
    public bool IsCanceled => Status == ValueTaskSourceStatus.Canceled;
    public TResult Result => AwaitedResult;
    internal TResult AwaitedResult =>
        origin == null ? result : origin is Task<TResult> task ? task.AwaitedResult : Source.GetResult(token);

    internal void ResumeLater(IWork work, bool onContext)
    {
        if (origin == null || origin is Task) Awaiting.Resume(AsTask(), work, onContext);
        else Source.OnCompleted(ValueTask.RunWork, work, token, ValueTask.Flags(onContext));
    }

    public Task<TResult> AsTask() => origin == null ? Task.FromResult(result) : origin as Task<TResult> ?? SourceAsTask(this);

    private static Task<TResult> SourceAsTask(ValueTask<TResult> source)
    {
        var task = new ResultOfSource<TResult>(() => source.Result);
        if (source.IsCompleted) task.Resume();
        else source.ResumeLater(task, false);
        return task;
    }

    public ValueTask<TResult> Preserve() => origin == null ? this : new ValueTask<TResult>(AsTask());
    public ValueTaskAwaiter<TResult> GetAwaiter() => new ValueTaskAwaiter<TResult>(this);
    public ConfiguredValueTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new ConfiguredValueTaskAwaitable<TResult>(this, continueOnCapturedContext);
    public bool Equals(ValueTask<TResult> other) =>
        origin == other.origin && token == other.token && Defaults.Equal(result, other.result);
    public override bool Equals(object obj) => obj is ValueTask<TResult> other && Equals(other);
    public override int GetHashCode() => origin == null ? Defaults.Hash(result) : origin.GetHashCode();
    public override string ToString() => IsCompletedSuccessfully ? string.Concat((object)Result) : "";
    public static bool operator ==(ValueTask<TResult> left, ValueTask<TResult> right) => left.Equals(right);
    public static bool operator !=(ValueTask<TResult> left, ValueTask<TResult> right) => !left.Equals(right);
}

internal sealed class ResultOfSource<TResult> : Task<TResult>
{
    private readonly Func<TResult> fetch;

    public ResultOfSource(Func<TResult> fetch) : base(TaskStatus.WaitingForActivation) => this.fetch = fetch;

    internal override void Resume()
    {
        try
        {
            TrySetResult(fetch());
        }
        catch (Exception error)
        {
            TryFail(error);
        }
    }
}

// Values that follow the flow of a program into the tasks, threads and callbacks that it starts.
using Hoist;

namespace System.Threading;

[DefinedIn("System.Threading")]
public delegate void ContextCallback(object state);

internal interface IAsyncLocal
{
    void Changed(object previous, object current, bool byContext);
}

// It never changes, so capturing it is keeping a reference. Null stands for the one with no values.
[DefinedIn("System.Threading")]
public sealed class ExecutionContext : IDisposable
{
    // That of the running fiber.
    internal static ExecutionContext Current;

    private readonly (IAsyncLocal Local, object Value)[] values;
    private readonly bool isSuppressed;

    private ExecutionContext((IAsyncLocal, object)[] values, bool isSuppressed) => (this.values, this.isSuppressed) = (values, isSuppressed);

    // What work that is started now will run in.
    internal static ExecutionContext Flowing => IsFlowSuppressed() ? null : Current;

    public static bool IsFlowSuppressed() => Current != null && Current.isSuppressed;
    public static ExecutionContext Capture() => IsFlowSuppressed() ? null : Current ?? new ExecutionContext([], false);
    public ExecutionContext CreateCopy() => this;
    public void Dispose() { }

    public static AsyncFlowControl SuppressFlow()
    {
        if (IsFlowSuppressed())
            return default;
        Current = new ExecutionContext(Current?.values ?? [], true);
        return new AsyncFlowControl(true);
    }

    public static void RestoreFlow() => Current = IsFlowSuppressed()
        ? new ExecutionContext(Current.values, false) : throw new InvalidOperationException("Cannot restore context flow when it is not suppressed.");

    public static void Restore(ExecutionContext executionContext) =>
        Enter(executionContext ?? throw new InvalidOperationException("Cannot call Set on a null context"));

    public static void Run(ExecutionContext executionContext, ContextCallback callback, object state)
    {
        ExecutionContext outer = Current;
        Restore(executionContext);
        try
        {
            callback(state);
        }
        finally
        {
            Enter(outer);
        }
    }

    internal static Action Carry(Action action) => Flowing == null ? action : Flowing.Around(action);
    private Action Around(Action action) => () => Run(this, _ => action(), null);

    // Returns the context that is left.
    internal static ExecutionContext Enter(ExecutionContext context)
    {
        ExecutionContext outer = Current;
        if (outer != context)
            Change(outer, context);
        return outer;
    }

    private static void Change(ExecutionContext outer, ExecutionContext context)
    {
        Current = context;
        foreach (var (local, value) in outer?.values ?? [])
            local.Changed(value, ValueIn(context, local), true);
        foreach (var (local, value) in context?.values ?? [])
            if (ValueIn(outer, local) == null)
                local.Changed(null, value, true);
    }

    internal static object ValueIn(ExecutionContext context, IAsyncLocal wanted)
    {
        foreach (var (local, value) in context?.values ?? [])
            if (local == wanted)
                return value;
        return null;
    }

    internal static void Set(IAsyncLocal local, object value)
    {
        object previous = ValueIn(Current, local);
        var others = Array.FindAll(Current?.values ?? [], entry => entry.Local != local);
        Current = new ExecutionContext(value == null ? others : [.. others, (local, value)], IsFlowSuppressed());
        local.Changed(previous, value, false);
    }
}

[DefinedIn("System.Threading")]
public struct AsyncFlowControl : IDisposable
{
    private bool isActive;

    internal AsyncFlowControl(bool isActive) => this.isActive = isActive;

    public void Dispose() => Undo();

    public void Undo()
    {
        if (isActive)
            ExecutionContext.RestoreFlow();
        isActive = false;
    }
}

[DefinedIn("System.Threading")]
public sealed class AsyncLocal<T>(Action<AsyncLocalValueChangedArgs<T>> valueChangedHandler) : IAsyncLocal
{
    public AsyncLocal() : this(null) { }

    public T Value
    {
        get => Unboxed(ExecutionContext.ValueIn(ExecutionContext.Current, this));
        set => ExecutionContext.Set(this, value);
    }

    private static T Unboxed(object value) => value == null ? default : (T)value;

    void IAsyncLocal.Changed(object previous, object current, bool byContext)
    {
        if (previous != current)
            valueChangedHandler?.Invoke(new(Unboxed(previous), Unboxed(current), byContext));
    }
}

[DefinedIn("System.Threading")]
public readonly struct AsyncLocalValueChangedArgs<T>
{
    internal AsyncLocalValueChangedArgs(T previous, T current, bool byContext) =>
        (PreviousValue, CurrentValue, ThreadContextChanged) = (previous, current, byContext);

    public T PreviousValue { get; }
    public T CurrentValue { get; }
    public bool ThreadContextChanged { get; }
}

// Cooperative cancellation.
using System.Collections.Generic;
using System.Threading.Tasks;
using Hoist;

namespace System.Threading;

public readonly struct CancellationToken : IEquatable<CancellationToken>
{
    private readonly CancellationTokenSource source;

    internal CancellationToken(CancellationTokenSource source) => this.source = source;
    public CancellationToken(bool canceled) => source = canceled ? CancellationTokenSource.Canceled : null;
    public static CancellationToken None => default;
    public bool CanBeCanceled => source != null;
    public bool IsCancellationRequested => source != null && source.IsCancellationRequested;

    public WaitHandle WaitHandle => source == null ? new ManualResetEvent(false) : source.WaitHandle;

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested) throw new OperationCanceledException(this);
    }

    public CancellationTokenRegistration Register(Action callback)
    {
        Check.NotNull(callback, nameof(callback));
        return source == null ? default : source.Register(callback);
    }

    public CancellationTokenRegistration Register(Action<object> callback, object state)
    {
        Check.NotNull(callback, nameof(callback));
        return Register(() => callback(state));
    }

    public CancellationTokenRegistration Register(Action<object, CancellationToken> callback, object state)
    {
        Check.NotNull(callback, nameof(callback));
        CancellationToken token = this;
        return Register(() => callback(state, token));
    }

    public CancellationTokenRegistration Register(Action callback, bool useSynchronizationContext)
    {
        Check.NotNull(callback, nameof(callback));
        SynchronizationContext context = useSynchronizationContext ? SynchronizationContext.Current : null;
        return context == null ? Register(callback) : Register(() => context.Send(_ => callback(), null));
    }

    public CancellationTokenRegistration UnsafeRegister(Action<object> callback, object state) => Register(callback, state);
    public CancellationTokenRegistration UnsafeRegister(Action<object, CancellationToken> callback, object state) =>
        Register(callback, state);
    public bool Equals(CancellationToken other) => source == other.source;
    public override bool Equals(object other) => other is CancellationToken token && Equals(token);
    public override int GetHashCode() => source == null ? 0 : source.GetHashCode();
    public static bool operator ==(CancellationToken left, CancellationToken right) => left.Equals(right);
    public static bool operator !=(CancellationToken left, CancellationToken right) => !left.Equals(right);
}

public readonly struct CancellationTokenRegistration : IDisposable, IAsyncDisposable
{
    private readonly CancellationTokenSource source;
    private readonly long id;

    internal CancellationTokenRegistration(CancellationTokenSource source, long id)
    {
        this.source = source;
        this.id = id;
    }

    public CancellationToken Token => new CancellationToken(source);
    public bool Unregister() => source != null && source.Unregister(id);
    public void Dispose() => Unregister();

    public ValueTask DisposeAsync()
    {
        Unregister();
        return default;
    }
}

public class CancellationTokenSource : IDisposable
{
    private static CancellationTokenSource canceled;

    private SortedTree<long, Action> callbacks; // by the order of registration; the latest runs first
    private long registered;
    private CancellationTokenRegistration[] links;
    private ManualResetEvent handle;
    private Alarm alarm;
    private bool disposed;

    public CancellationTokenSource() { }
    public CancellationTokenSource(TimeSpan delay) : this(Timeout.Milliseconds(delay, nameof(delay))) { }

    public CancellationTokenSource(int millisecondsDelay)
    {
        if (millisecondsDelay == 0) IsCancellationRequested = true;
        else CancelAfter(millisecondsDelay);
    }

    internal static CancellationTokenSource Canceled =>
        canceled ?? (canceled = new CancellationTokenSource { IsCancellationRequested = true });
    internal WaitHandle WaitHandle => handle ?? (handle = new ManualResetEvent(IsCancellationRequested));
    public bool IsCancellationRequested { get; private set; }
    public CancellationToken Token => new CancellationToken(Alive);
    private CancellationTokenSource Alive =>
        disposed ? throw new ObjectDisposedException(null, "The CancellationTokenSource has been disposed.") : this;

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token) =>
        CreateLinkedTokenSource(new[] { token });
    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token1, CancellationToken token2) =>
        CreateLinkedTokenSource(new[] { token1, token2 });
    public static CancellationTokenSource CreateLinkedTokenSource(params ReadOnlySpan<CancellationToken> tokens) =>
        CreateLinkedTokenSource(tokens.ToArray());

    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens)
    {
        var linked = new CancellationTokenSource();
        linked.links = Array.ConvertAll(Check.NotNull(tokens, nameof(tokens)), token =>
            token.Register(() => linked.Notify(false)));
        return linked;
    }

    public void Cancel() => Cancel(false);
    public void Cancel(bool throwOnFirstException) => Alive.Notify(throwOnFirstException);
    public void CancelAfter(TimeSpan delay) => CancelAfter(Timeout.Milliseconds(delay, nameof(delay)));

    public Task CancelAsync()
    {
        Alive.IsCancellationRequested = true;
        return callbacks == null && handle == null ? Task.CompletedTask : Task.Run(() => Notify(false));
    }

    public bool TryReset()
    {
        if (Alive.IsCancellationRequested)
            return false;
        alarm?.Cancel();
        callbacks = null;
        return true;
    }

    public void CancelAfter(int millisecondsDelay)
    {
        Timeout.Checked(millisecondsDelay, nameof(millisecondsDelay));
        if (Alive.IsCancellationRequested) return;
        alarm?.Cancel();
        alarm = Alarm.After(millisecondsDelay, () => Notify(false));
    }

    private void Notify(bool throwOnFirstException)
    {
        IsCancellationRequested = true;
        alarm?.Cancel();
        handle?.Set();
        List<Exception> errors = null;
        while (callbacks != null && callbacks.Count > 0)
        {
            SortedTree<long, Action>.Node latest = callbacks.First(-1, false, 0);
            Action callback = latest.Value;
            callbacks.Remove(latest.Key);
            try
            {
                callback();
            }
            catch (Exception error) when (!throwOnFirstException)
            {
                (errors ?? (errors = new List<Exception>())).Add(error);
            }
        }
        if (errors != null) throw new AggregateException(errors);
    }

    internal CancellationTokenRegistration Register(Action callback)
    {
        if (IsCancellationRequested) callback();
        if (IsCancellationRequested || disposed) return default;
        (callbacks ?? (callbacks = new SortedTree<long, Action>(null))).Add(++registered, ExecutionContext.Carry(callback));
        return new CancellationTokenRegistration(this, registered);
    }

    internal bool Unregister(long id) => callbacks != null && callbacks.Remove(id);
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        disposed = true;
        alarm?.Cancel();
        if (!IsCancellationRequested) callbacks = null;
        if (links != null) Array.ForEach(links, link => link.Dispose());
        links = null;
    }
}

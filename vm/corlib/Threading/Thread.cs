// Threads, the pool, and what belongs to one thread.
using System.Globalization;
using System.Collections.Generic;
using Hoist;

namespace System.Threading;

[DefinedIn("System.Threading.Thread")]
public delegate void ThreadStart();

[DefinedIn("System.Threading.Thread")]
public delegate void ParameterizedThreadStart(object obj);

[DefinedIn("System.Threading.ThreadPool")]
public delegate void WaitCallback(object state);

[DefinedIn("System.Threading")]
public delegate void SendOrPostCallback(object state);

[DefinedIn("System.Threading.Thread")]
public enum ThreadPriority { Lowest, BelowNormal, Normal, AboveNormal, Highest }

[Flags, DefinedIn("System.Threading.Thread")]
public enum ThreadState { Running = 0, StopRequested = 1, SuspendRequested = 2, Background = 4, Unstarted = 8, Stopped = 16,
    WaitSleepJoin = 32, Suspended = 64, AbortRequested = 128, Aborted = 256 }

[DefinedIn("System.Threading.Thread")]
public class ThreadStateException : SystemException
{
    public ThreadStateException() : base("Thread was in an invalid state for the operation being executed.") { }
    public ThreadStateException(string message) : base(message) { }
}

[DefinedIn("System.Threading.Thread")]
public sealed class Thread : IWork
{
    private static int created;

    internal SynchronizationContext Context;
    private Delegate start;
    private object argument;
    private ExecutionContext inherited;
    private Fiber fiber;
    private WaitList joiners;
    private bool started;
    private bool stopped;
    private bool background;

    private Thread(int id) => ManagedThreadId = id;
    public Thread(ThreadStart start) : this(NextId()) => this.start = Check.NotNull(start, nameof(start));
    public Thread(ParameterizedThreadStart start) : this(NextId()) => this.start = Check.NotNull(start, nameof(start));
    public Thread(ThreadStart start, int maxStackSize) : this(start) { }
    public Thread(ParameterizedThreadStart start, int maxStackSize) : this(start) { }

    private static int NextId() => 2 + ++created; // 1 is the main thread and 2 is .NET's finalizer thread
    internal static Thread CreateMain() => new Thread(1) { started = true };
    internal static Thread CreatePooled() =>
        new Thread(NextId()) { started = true, background = true, IsThreadPoolThread = true, Name = ".NET TP Worker" };

    public static Thread CurrentThread => Scheduler.Current.Thread;

    // All threads share one culture.
    public CultureInfo CurrentCulture { get => CultureInfo.CurrentCulture; set => CultureInfo.CurrentCulture = value; }
    public CultureInfo CurrentUICulture { get => CultureInfo.CurrentUICulture; set => CultureInfo.CurrentUICulture = value; }

    public int ManagedThreadId { get; }
    public string Name { get; set; }
    public ThreadPriority Priority { get; set; } = ThreadPriority.Normal;
    public bool IsThreadPoolThread { get; private set; }
    public bool IsAlive => started && !stopped;
    private int KeepsProcessAlive => IsAlive && !background && start != null ? 1 : 0;

    public bool IsBackground
    {
        get => background;
        set
        {
            int before = KeepsProcessAlive;
            background = value;
            Scheduler.CountForegroundThreads(KeepsProcessAlive - before);
        }
    }

    public ThreadState ThreadState
    {
        get
        {
            if (stopped) return ThreadState.Stopped;
            ThreadState state = !started ? ThreadState.Unstarted : fiber != null &&
                fiber.IsParked ? ThreadState.WaitSleepJoin : ThreadState.Running;
            return background ? state | ThreadState.Background : state;
        }
    }

    public void Start() => Launch(null);

    public void Start(object parameter)
    {
        if (start is ThreadStart) throw new InvalidOperationException("The thread was created with a ThreadStart delegate that does not accept a parameter.");
        Launch(parameter);
    }

    private void Launch(object parameter)
    {
        if (started) throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        started = true;
        argument = parameter;
        inherited = ExecutionContext.Flowing;
        Scheduler.CountForegroundThreads(KeepsProcessAlive);
        Scheduler.StartThread(this);
    }

    void IWork.Run()
    {
        fiber = Scheduler.Current;
        Thread pooled = fiber.Thread;
        fiber.Thread = this;
        ExecutionContext.Enter(Interlocked.Exchange(ref inherited, null));
        if (start is ThreadStart plain) plain();
        else ((ParameterizedThreadStart)start)(argument);
        fiber.Thread = pooled;
        Scheduler.CountForegroundThreads(-KeepsProcessAlive);
        stopped = true;
        fiber = null;
        argument = start = null;
        joiners?.WakeAll();
    }

    public void Join() => Join(Timeout.Infinite);
    public bool Join(TimeSpan timeout) => Join(Timeout.Milliseconds(timeout));

    public bool Join(int millisecondsTimeout)
    {
        if (!started) throw new ThreadStateException("Thread has not been started.");
        if (millisecondsTimeout == 0) Scheduler.Yield();
        return (joiners ?? (joiners = new WaitList())).WaitUntil(() => stopped, millisecondsTimeout);
    }

    public static void Sleep(int millisecondsTimeout) => Scheduler.Sleep(Timeout.Checked(millisecondsTimeout));
    public static void Sleep(TimeSpan timeout) => Scheduler.Sleep(Timeout.Milliseconds(timeout));
    public static void SpinWait(int iterations) => Scheduler.Yield();
    public static void MemoryBarrier() { }
    public override int GetHashCode() => ManagedThreadId;

    public static bool Yield()
    {
        Scheduler.Yield();
        return true;
    }
}

[DefinedIn("System.Threading.ThreadPool")]
public static class ThreadPool
{
    public static bool QueueUserWorkItem(WaitCallback callBack) => QueueUserWorkItem(callBack, null);
    public static bool UnsafeQueueUserWorkItem(WaitCallback callBack, object state) =>
        UnsafeQueueUserWorkItem(Check.NotNull(callBack, nameof(callBack)).Invoke, state, false);

    public static bool UnsafeQueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal)
    {
        using (ExecutionContext.SuppressFlow())
            return QueueUserWorkItem(callBack, state, preferLocal);
    }

    public static bool QueueUserWorkItem(WaitCallback callBack, object state) =>
        QueueUserWorkItem(new Action<object>(Check.NotNull(callBack, nameof(callBack)).Invoke), state, false);

    public static bool QueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal)
    {
        Check.NotNull(callBack, nameof(callBack));
        Scheduler.Queue(() => callBack(state));
        return true;
    }

    // The pool starts a fiber whenever the others are blocked, so every minimum is already met.
    public static bool SetMinThreads(int workerThreads, int completionPortThreads) =>
        workerThreads >= 0 && completionPortThreads >= 0;
}

[DefinedIn("System.Threading")]
public class SynchronizationContext
{
    public static SynchronizationContext Current => Scheduler.CurrentContext;
    public static void SetSynchronizationContext(SynchronizationContext syncContext) =>
        Thread.CurrentThread.Context = syncContext;
    public virtual void Send(SendOrPostCallback d, object state) => d(state);
    public virtual void Post(SendOrPostCallback d, object state) => Scheduler.Queue(() => d(state));
    public virtual void OperationStarted() { }
    public virtual void OperationCompleted() { }
    public virtual SynchronizationContext CreateCopy() => new SynchronizationContext();
}

[DefinedIn("System.Threading")]
public class ThreadLocal<T> : IDisposable
{
    private readonly Dictionary<int, T> values = new Dictionary<int, T>();
    private readonly Func<T> factory;
    private readonly bool tracksAll;
    private bool disposed;

    public ThreadLocal() { }
    public ThreadLocal(bool trackAllValues) => tracksAll = trackAllValues;
    public ThreadLocal(Func<T> valueFactory) : this(valueFactory, false) { }
    public ThreadLocal(Func<T> valueFactory, bool trackAllValues) : this(trackAllValues) =>
        factory = Check.NotNull(valueFactory, nameof(valueFactory));

    private Dictionary<int, T> ByThread => disposed ? throw new ObjectDisposedException(GetType().FullName) : values;
    public bool IsValueCreated => ByThread.ContainsKey(Scheduler.CurrentThreadId);

    public T Value
    {
        get => ByThread.TryGetValue(Scheduler.CurrentThreadId, out T value)
            ? value : Value = factory == null ? default : factory();
        set => ByThread[Scheduler.CurrentThreadId] = value;
    }

    public IList<T> Values => tracksAll ? new List<T>(ByThread.Values) : throw new InvalidOperationException(
        "The ThreadLocal object is not tracking values. To use the Values property, use a ThreadLocal constructor that accepts the trackAllValues parameter and set the parameter to true.");

    public override string ToString() => Value.ToString();

    public void Dispose()
    {
        disposed = true;
        values.Clear();
    }
}

[DefinedIn("System.Threading")]
public struct SpinWait
{
    public int Count { get; private set; }
    public bool NextSpinWillYield => true;
    public void Reset() => Count = 0;

    public void SpinOnce()
    {
        Count++;
        Scheduler.Yield();
    }

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, Timeout.Infinite);
    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) => SpinUntil(condition, Timeout.Milliseconds(timeout));

    public static bool SpinUntil(Func<bool> condition, int millisecondsTimeout)
    {
        Check.NotNull(condition, nameof(condition));
        for (long deadline = Scheduler.Deadline(Timeout.Checked(millisecondsTimeout)); !condition(); Scheduler.Yield())
            if (Scheduler.Now >= deadline) return false;
        return true;
    }
}

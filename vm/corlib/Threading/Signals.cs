// Events, semaphores and barriers.
using System.Collections.Generic;
using System.Threading.Tasks;
using Hoist;

namespace System.Threading;

public abstract class WaitHandle : IDisposable
{
    public const int WaitTimeout = 258;

    // A handle is handed to its oldest waiter when it is signalled, so that two signals in a row release two waiters.
    private readonly List<Waiter> waiters = new List<Waiter>();

    private sealed class Waiter
    {
        public readonly WaitList Sleep = new WaitList();
        public WaitHandle[] Handles;
        public bool NeedsAll;
        public int Thread;
        public int Result = WaitTimeout;

        public bool TryFinish()
        {
            if (Result != WaitTimeout) return true;
            int index = Array.FindIndex(Handles, handle => handle.IsSignalled(Thread) != NeedsAll);
            if (NeedsAll ? index >= 0 : index < 0) return false;
            if (NeedsAll) Array.ForEach(Handles, handle => handle.Take(Thread));
            else Handles[index].Take(Thread);
            Result = Math.Max(index, 0);
            Sleep.WakeAll();
            return true;
        }
    }

    internal virtual bool IsSignalled(int thread) => false;
    internal virtual void Take(int thread) { }
    internal void Signalled() => waiters.ForEach(waiter => waiter.TryFinish());

    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);
    public virtual bool WaitOne(TimeSpan timeout) => WaitOne(Timeout.Milliseconds(timeout));
    public virtual bool WaitOne(int millisecondsTimeout) => WaitAll(new[] { this }, millisecondsTimeout);
    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);
    public static bool WaitAll(WaitHandle[] waitHandles) => WaitAll(waitHandles, Timeout.Infinite);
    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout) => WaitAll(waitHandles, Timeout.Milliseconds(timeout));
    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout) =>
        Wait(waitHandles, true, millisecondsTimeout) != WaitTimeout;
    public static int WaitAny(WaitHandle[] waitHandles) => WaitAny(waitHandles, Timeout.Infinite);
    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout) => WaitAny(waitHandles, Timeout.Milliseconds(timeout));
    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout) => Wait(waitHandles, false, millisecondsTimeout);
    public virtual void Close() => Dispose();
    public void Dispose() { }

    private static int Wait(WaitHandle[] waitHandles, bool all, int milliseconds)
    {
        Timeout.Checked(milliseconds);
        var waiter = new Waiter { Handles = Check.NotNull(waitHandles, nameof(waitHandles)), NeedsAll = all,
            Thread = Scheduler.CurrentThreadId };
        foreach (WaitHandle handle in waitHandles) handle.waiters.Add(waiter);
        waiter.Sleep.WaitUntil(waiter.TryFinish, milliseconds);
        foreach (WaitHandle handle in waitHandles) handle.waiters.Remove(waiter);
        return waiter.Result;
    }
}

[DefinedIn("System.Threading")]
public enum EventResetMode { AutoReset, ManualReset }

[DefinedIn("System.Threading")]
public class EventWaitHandle : WaitHandle
{
    private readonly EventResetMode mode;
    private bool isSet;

    public EventWaitHandle(bool initialState, EventResetMode mode)
    {
        isSet = initialState;
        this.mode = mode;
    }

    internal override bool IsSignalled(int thread) => isSet;
    internal override void Take(int thread) => isSet = mode == EventResetMode.ManualReset;

    public bool Set()
    {
        isSet = true;
        Signalled();
        return true;
    }

    public bool Reset()
    {
        isSet = false;
        return true;
    }
}

[DefinedIn("System.Threading")]
public sealed class ManualResetEvent : EventWaitHandle
{
    public ManualResetEvent(bool initialState) : base(initialState, EventResetMode.ManualReset) { }
}

[DefinedIn("System.Threading")]
public sealed class AutoResetEvent : EventWaitHandle
{
    public AutoResetEvent(bool initialState) : base(initialState, EventResetMode.AutoReset) { }
}

[DefinedIn("System.Threading")]
public sealed class Mutex : WaitHandle
{
    private int owner;
    private int depth;

    public Mutex() { }

    public Mutex(bool initiallyOwned)
    {
        if (initiallyOwned) WaitOne();
    }

    internal override bool IsSignalled(int thread) => depth == 0 || owner == thread;

    internal override void Take(int thread)
    {
        owner = thread;
        depth++;
    }

    public void ReleaseMutex()
    {
        if (depth == 0 || owner != Scheduler.CurrentThreadId) throw new ApplicationException(new SynchronizationLockException().Message);
        depth--;
        Signalled();
    }
}

[DefinedIn("System.Threading")]
public class SemaphoreFullException : SystemException
{
    public SemaphoreFullException()
        : base("Adding the specified count to the semaphore would cause it to exceed its maximum count.") { }
}

[DefinedIn("System.Threading")]
public sealed class Semaphore : WaitHandle
{
    private readonly SemaphoreSlim permits;

    public Semaphore(int initialCount, int maximumCount) => permits = new SemaphoreSlim(initialCount, maximumCount);
    internal override bool IsSignalled(int thread) => permits.CurrentCount > 0;
    internal override void Take(int thread) => permits.Wait();
    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        int before = permits.Release(releaseCount);
        Signalled();
        return before;
    }
}

[DefinedIn("System.Threading")]
public class SemaphoreSlim : IDisposable
{
    private readonly Queue<Task<bool>> waiters = new Queue<Task<bool>>();
    private readonly int maximum;

    public SemaphoreSlim(int initialCount) : this(initialCount, int.MaxValue) { }

    public SemaphoreSlim(int initialCount, int maxCount)
    {
        if (initialCount < 0 || initialCount > maxCount) throw Errors.OutOfRange(nameof(initialCount));
        maximum = maxCount > 0 ? maxCount : throw Errors.OutOfRange(nameof(maxCount));
        CurrentCount = initialCount;
    }

    public int CurrentCount { get; private set; }
    public void Dispose() { }

    public void Wait() => Wait(Timeout.Infinite, default);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Timeout.Milliseconds(timeout), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Task<bool> turn = WaitAsync(millisecondsTimeout, cancellationToken);
        turn.Block(Timeout.Infinite, default);
        return turn.IsCanceled ? throw new OperationCanceledException(cancellationToken) : turn.Result;
    }

    public Task WaitAsync() => WaitAsync(Timeout.Infinite, default);
    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.Infinite, cancellationToken);
    public Task<bool> WaitAsync(int millisecondsTimeout) => WaitAsync(millisecondsTimeout, default);
    public Task<bool> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);
    public Task<bool> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        WaitAsync(Timeout.Milliseconds(timeout), cancellationToken);

    public Task<bool> WaitAsync(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Timeout.Checked(millisecondsTimeout);
        if (cancellationToken.IsCancellationRequested) return Task.FromCanceled<bool>(cancellationToken);
        if (CurrentCount > 0)
        {
            CurrentCount--;
            return Task.FromResult(true);
        }
        return millisecondsTimeout == 0 ? Task.FromResult(false) : JoinQueue(millisecondsTimeout, cancellationToken);
    }

    private Task<bool> JoinQueue(int milliseconds, CancellationToken token)
    {
        Task<bool> turn = Task.Join(waiters, token);
        if (milliseconds != Timeout.Infinite)
            turn.Limit(milliseconds, () => turn.TrySetResult(false), default, () => { });
        return turn;
    }

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        if (releaseCount < 1) throw Errors.OutOfRange(nameof(releaseCount));
        int before = CurrentCount;
        if (releaseCount > maximum - before) throw new SemaphoreFullException();
        CurrentCount += releaseCount;
        while (CurrentCount > 0 && waiters.Count > 0)
            if (waiters.Dequeue().TrySetResult(true)) CurrentCount--;
        return before;
    }
}

[DefinedIn("System.Threading")]
public class ManualResetEventSlim : IDisposable
{
    private readonly ManualResetEvent handle;
    private readonly WaitList waiters = new WaitList();
    private int timesSet; // a waiter is released even if the event is reset before it runs

    public ManualResetEventSlim() : this(false) { }
    public ManualResetEventSlim(bool initialState) => handle = new ManualResetEvent(initialState);
    public ManualResetEventSlim(bool initialState, int spinCount) : this(initialState) { }
    public bool IsSet => handle.IsSignalled(0);
    public WaitHandle WaitHandle => handle;
    public void Reset() => handle.Reset();
    public void Dispose() { }

    public void Set()
    {
        timesSet++;
        handle.Set();
        waiters.WakeAll();
    }

    public void Wait() => Wait(Timeout.Infinite, default);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Timeout.Milliseconds(timeout), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        int before = timesSet;
        return waiters.WaitUntil(() => IsSet || timesSet != before, millisecondsTimeout, cancellationToken);
    }
}

[DefinedIn("System.Threading")]
public class CountdownEvent : IDisposable
{
    private readonly ManualResetEventSlim done = new ManualResetEventSlim();

    public CountdownEvent(int initialCount) => Reset(Check.NotNegative(initialCount, nameof(initialCount)));
    public int InitialCount { get; private set; }
    public int CurrentCount { get; private set; }
    public bool IsSet => CurrentCount == 0;
    public WaitHandle WaitHandle => done.WaitHandle;
    public void Dispose() { }
    public void Reset() => Reset(InitialCount);

    public void Reset(int count)
    {
        InitialCount = CurrentCount = Check.NotNegative(count, nameof(count));
        if (IsSet) done.Set();
        else done.Reset();
    }

    public bool Signal() => Signal(1);

    public bool Signal(int signalCount)
    {
        if (signalCount < 1) throw Errors.OutOfRange(nameof(signalCount));
        if (signalCount > CurrentCount) throw new InvalidOperationException("Invalid attempt made to decrement the event's count below zero.");
        CurrentCount -= signalCount;
        if (IsSet) done.Set();
        return IsSet;
    }

    public void AddCount() => AddCount(1);

    public void AddCount(int signalCount)
    {
        if (signalCount < 1) throw Errors.OutOfRange(nameof(signalCount));
        if (IsSet) throw new InvalidOperationException("The event is already signaled and cannot be incremented.");
        CurrentCount = checked(CurrentCount + signalCount);
    }

    public void Wait() => Wait(Timeout.Infinite, default);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Timeout.Milliseconds(timeout), cancellationToken);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        done.Wait(millisecondsTimeout, cancellationToken);
}

[DefinedIn("System.Threading")]
public class Barrier : IDisposable
{
    private readonly WaitList waiters = new WaitList();
    private readonly Action<Barrier> afterPhase;
    private int arrived;

    public Barrier(int participantCount) : this(participantCount, null) { }

    public Barrier(int participantCount, Action<Barrier> postPhaseAction)
    {
        ParticipantCount = Check.NotNegative(participantCount, nameof(participantCount));
        afterPhase = postPhaseAction;
    }

    public int ParticipantCount { get; }
    public int ParticipantsRemaining => ParticipantCount - arrived;
    public long CurrentPhaseNumber { get; private set; }
    public void Dispose() { }

    public void SignalAndWait()
    {
        long phase = CurrentPhaseNumber;
        if (++arrived == ParticipantCount)
        {
            afterPhase?.Invoke(this);
            arrived = 0;
            CurrentPhaseNumber++;
            waiters.WakeAll();
        }
        waiters.WaitUntil(() => CurrentPhaseNumber != phase, Timeout.Infinite);
    }
}

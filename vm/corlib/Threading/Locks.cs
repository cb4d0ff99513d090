// Mutual exclusion.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Threading;

[DefinedIn("System.Threading")]
public class SynchronizationLockException : SystemException
{
    public SynchronizationLockException()
        : base("Object synchronization method was called from an unsynchronized block of code.") { }
    public SynchronizationLockException(string message) : base(message) { }
}

[DefinedIn("System.Threading")]
public class LockRecursionException : Exception
{
    public LockRecursionException() { }
    public LockRecursionException(string message) : base(message) { }
    public LockRecursionException(string message, Exception innerException) : base(message, innerException) { }
}

// A struct, so a copy is another lock.
[DefinedIn("System.Threading")]
public struct SpinLock(bool enableThreadOwnerTracking)
{
    private readonly bool isAnonymous = !enableThreadOwnerTracking;
    private int owner;

    public bool IsHeld => owner != 0;
    public bool IsHeldByCurrentThread => isAnonymous ? throw new InvalidOperationException("Thread tracking is disabled.") : owner == Scheduler.CurrentThreadId;
    public bool IsThreadOwnerTrackingEnabled => !isAnonymous;
    public void Enter(ref bool lockTaken) => TryEnter(Timeout.Infinite, ref lockTaken);
    public void TryEnter(ref bool lockTaken) => TryEnter(0, ref lockTaken);
    public void TryEnter(TimeSpan timeout, ref bool lockTaken) => TryEnter(Timeout.Milliseconds(timeout), ref lockTaken);
    public void Exit(bool useMemoryBarrier) => Exit();

    public void TryEnter(int millisecondsTimeout, ref bool lockTaken)
    {
        if (Interlocked.Exchange(ref lockTaken, false))
            Throw.Argument("The tookLock argument must be set to false before calling this method.");
        if (!isAnonymous && IsHeldByCurrentThread)
            throw new LockRecursionException("The calling thread already holds the lock.");
        for (long deadline = Scheduler.Deadline(Timeout.Checked(millisecondsTimeout)); IsHeld; Scheduler.Yield())
            if (Scheduler.Now >= deadline)
                return;
        (owner, lockTaken) = (Scheduler.CurrentThreadId, true);
    }

    public void Exit() =>
        owner = isAnonymous || IsHeldByCurrentThread ? 0 : throw new SynchronizationLockException("The calling thread does not hold the lock.");
}

public sealed class Lock
{
    internal int Depth;
    private int owner;
    private WaitList waiters;

    public bool IsHeldByCurrentThread => Depth > 0 && owner == Scheduler.CurrentThreadId;
    public void Enter() => TryEnter(Timeout.Infinite);
    public bool TryEnter() => TryEnter(0);
    public bool TryEnter(TimeSpan timeout) => TryEnter(Timeout.Milliseconds(timeout));

    public bool TryEnter(int millisecondsTimeout)
    {
        if (Depth > 0 && owner != Scheduler.CurrentThreadId && !AwaitRelease(millisecondsTimeout)) return false;
        owner = Scheduler.CurrentThreadId;
        Depth++;
        return true;
    }

    private bool AwaitRelease(int milliseconds) =>
        (waiters ?? (waiters = new WaitList())).WaitUntil(() => Depth == 0, milliseconds);

    public void Exit()
    {
        if (!IsHeldByCurrentThread) throw new SynchronizationLockException("The calling thread does not hold the lock.");
        if (--Depth == 0) waiters?.WakeOne();
    }

    public Scope EnterScope()
    {
        Enter();
        return new Scope(this);
    }

    public ref struct Scope
    {
        private Lock held;

        internal Scope(Lock held) => this.held = held;

        public void Dispose()
        {
            held?.Exit();
            held = null;
        }
    }
}

// Objects have no room for a lock, so one is lent to an object for as long as some thread holds it or waits on it.
[DefinedIn("System.Threading")]
public static class Monitor
{
    private sealed class Loan
    {
        public readonly Lock Lock = new Lock();
        public object Target;
        public Loan Next;
        public int Users;
        public List<ManualResetEventSlim> Sleepers;
    }

    private const int Buckets = 64;
    private static Loan[] loans;
    private static Loan spare;

    public static void Enter(object obj) => TryEnter(obj, Timeout.Infinite);
    public static void Enter(object obj, ref bool lockTaken) => TryEnter(obj, Timeout.Infinite, ref lockTaken);
    public static bool TryEnter(object obj) => TryEnter(obj, 0);
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Timeout.Milliseconds(timeout));
    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);
    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(obj, Timeout.Milliseconds(timeout), ref lockTaken);

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken) throw new ArgumentException("Argument must be initialized to false", nameof(lockTaken));
        lockTaken = TryEnter(obj, millisecondsTimeout);
    }

    public static bool TryEnter(object obj, int millisecondsTimeout)
    {
        Timeout.Checked(millisecondsTimeout);
        Loan loan = Find(obj) ?? Lend(obj);
        loan.Users++;
        if (loan.Lock.TryEnter(millisecondsTimeout)) return true;
        Leave(loan);
        return false;
    }

    public static void Exit(object obj)
    {
        Loan loan = Held(obj);
        loan.Lock.Exit();
        Leave(loan);
    }

    public static bool IsEntered(object obj) => Find(obj) is Loan loan && loan.Lock.IsHeldByCurrentThread;
    public static bool Wait(object obj) => Wait(obj, Timeout.Infinite);
    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Timeout.Milliseconds(timeout));

    public static bool Wait(object obj, int millisecondsTimeout)
    {
        Timeout.Checked(millisecondsTimeout);
        Loan loan = Held(obj);
        var pulse = new ManualResetEventSlim();
        (loan.Sleepers ?? (loan.Sleepers = new List<ManualResetEventSlim>())).Add(pulse);
        int depth = loan.Lock.Depth;
        loan.Lock.Depth = 1;
        loan.Lock.Exit();
        bool pulsed = pulse.Wait(millisecondsTimeout);
        if (!pulsed) loan.Sleepers.Remove(pulse);
        loan.Lock.Enter();
        loan.Lock.Depth = depth;
        return pulsed;
    }

    public static void Pulse(object obj) => Wake(Held(obj), 1);
    public static void PulseAll(object obj) => Wake(Held(obj), int.MaxValue);

    private static void Wake(Loan loan, int most)
    {
        if (loan.Sleepers == null) return;
        int count = Math.Min(most, loan.Sleepers.Count);
        for (int i = 0; i < count; i++) loan.Sleepers[i].Set();
        loan.Sleepers.RemoveRange(0, count);
    }

    private static int BucketOf(object target) => RuntimeHelpers.GetHashCode(target) & (Buckets - 1);
    private static Loan Held(object target) =>
        Find(target) is Loan loan && loan.Lock.IsHeldByCurrentThread ? loan : throw new SynchronizationLockException();

    private static Loan Find(object target)
    {
        if (loans == null) loans = new Loan[Buckets];
        Loan loan = loans[BucketOf(Check.NotNull(target, null))];
        while (loan != null && loan.Target != target) loan = loan.Next;
        return loan;
    }

    private static Loan Lend(object target)
    {
        Loan loan = spare ?? new Loan();
        spare = loan.Next;
        int bucket = BucketOf(target);
        loan.Target = target;
        loan.Next = loans[bucket];
        return loans[bucket] = loan;
    }

    private static void Leave(Loan loan)
    {
        if (--loan.Users > 0) return;
        ref Loan link = ref loans[BucketOf(loan.Target)];
        while (link != loan) link = ref link.Next;
        link = loan.Next;
        loan.Target = null;
        loan.Next = spare;
        spare = loan;
    }
}

[DefinedIn("System.Threading")]
public class ReaderWriterLockSlim : IDisposable
{
    private readonly WaitList waiters = new WaitList();
    private readonly List<int> readers = new List<int>();
    private int writer;   // a thread's id, or 0
    private int upgrader;

    private static int Self => Scheduler.CurrentThreadId;
    public int CurrentReadCount => readers.Count;
    public bool IsReadLockHeld => readers.Contains(Self);
    public bool IsWriteLockHeld => writer == Self;
    public bool IsUpgradeableReadLockHeld => upgrader == Self;
    public void Dispose() { }

    public void EnterReadLock() => TryEnterReadLock(Timeout.Infinite);
    public void EnterUpgradeableReadLock() => TryEnterUpgradeableReadLock(Timeout.Infinite);
    public void EnterWriteLock() => TryEnterWriteLock(Timeout.Infinite);
    public bool TryEnterReadLock(TimeSpan timeout) => TryEnterReadLock(Timeout.Milliseconds(timeout));
    public bool TryEnterUpgradeableReadLock(TimeSpan timeout) => TryEnterUpgradeableReadLock(Timeout.Milliseconds(timeout));
    public bool TryEnterWriteLock(TimeSpan timeout) => TryEnterWriteLock(Timeout.Milliseconds(timeout));

    public bool TryEnterReadLock(int millisecondsTimeout)
    {
        Forbid(IsWriteLockHeld, "A read lock may not be acquired with the write lock held in this mode.");
        Forbid(IsReadLockHeld, "Recursive read lock acquisitions not allowed in this mode.");
        bool entered = waiters.WaitUntil(() => writer == 0, millisecondsTimeout);
        if (entered)
            readers.Add(Self);
        return entered;
    }

    public bool TryEnterUpgradeableReadLock(int millisecondsTimeout)
    {
        Forbid(IsUpgradeableReadLockHeld, "Recursive upgradeable lock acquisitions not allowed in this mode.");
        bool entered = waiters.WaitUntil(() => writer == 0 && upgrader == 0, millisecondsTimeout);
        upgrader = entered ? Self : upgrader;
        return entered;
    }

    public bool TryEnterWriteLock(int millisecondsTimeout)
    {
        Forbid(IsWriteLockHeld, "Recursive write lock acquisitions not allowed in this mode.");
        Forbid(IsReadLockHeld, "Write lock may not be acquired with read lock held. This pattern is prone to deadlocks. Please ensure " +
            "that read locks are released before taking a write lock. If an upgrade is necessary, use an upgrade lock in place of the read lock.");
        bool entered = waiters.WaitUntil(() => writer == 0 && readers.Count == 0 && (upgrader == 0 || upgrader == Self), millisecondsTimeout);
        writer = entered ? Self : writer;
        return entered;
    }

    private static void Forbid(bool holds, string message)
    {
        if (holds)
            throw new LockRecursionException(message);
    }

    public void ExitReadLock() => Released(readers.Remove(Self), "read");
    public void ExitWriteLock() => Released(Interlocked.CompareExchange(ref writer, 0, Self) == Self, "write");
    public void ExitUpgradeableReadLock() => Released(Interlocked.CompareExchange(ref upgrader, 0, Self) == Self, "upgradeable");

    private void Released(bool wasHeld, string kind)
    {
        if (!wasHeld) throw new SynchronizationLockException("The " + kind + " lock is being released without being held.");
        waiters.WakeAll();
    }
}

// Runs threads and pool work as fibers on one system thread. A fiber runs until it blocks or the VM preempts it in a loop of the
// user's, so library code needs no locks except around calls to the user's code.
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Hoist;

// Something to do later: on the pool, when a task completes, or when an alarm rings.
internal interface IWork
{
    void Run();
}

internal sealed class ActionWork : IWork
{
    private readonly Action action;

    public ActionWork(Action action) => this.action = action;
    public void Run() => action();
}

internal sealed class Fiber : IWork
{
    public int Handle;
    public Thread Thread;
    public Task Task;        // whose delegate is running
    public IWork Assignment; // what an idle fiber has been woken to do
    public long Turn;        // its place among all that waits to run
    public int InlineDepth;  // continuations nested on this stack
    public bool IsParked;

    // Ends Scheduler.Park.
    public void Run()
    {
        if (IsParked) Scheduler.MakeReady(this);
    }
}

// No field has an initializer, so that a program with one thread pays nothing to ask for its id.
internal static class Scheduler
{
    public const long Never = long.MaxValue;
    private const long TimeSlice = 5_000_000;

    // While this many fibers want the processor, pool work starts only now and then, since each item may come to need a stack.
    private const int Crowd = 16;

    private struct Queued
    {
        public IWork Work;
        public long Turn;
    }

    private static Fiber current;
    private static Queue<Fiber> ready;
    private static Queue<Queued> pool;
    private static Stack<Fiber> idle;
    private static long turns;
    private static long sliceEnd;
    private static int passedOver;
    private static int foregroundThreads;
    private static bool hasFibers;
    private static Fiber finishing;

    public static int CurrentThreadId => current == null ? 1 : current.Thread.ManagedThreadId;
    public static Fiber Current => current ?? (current = new Fiber { Thread = Thread.CreateMain() });
    public static SynchronizationContext CurrentContext => current?.Thread.Context;
    public static Task CurrentTask => current?.Task;
    public static long Now => Native.MonotonicNanoseconds();
    public static long Deadline(long milliseconds) => milliseconds == Timeout.Infinite ? Never : Now + milliseconds * 1_000_000;

    public static void Queue(Action action) => Queue(new ActionWork(ExecutionContext.Carry(action)));

    public static void Queue(IWork work)
    {
        EnablePreemption();
        pool.Enqueue(new Queued { Work = work, Turn = turns++ });
    }

    // The VM preempts only once a fiber exists, and whoever schedules work may go on to spin until it has run.
    public static void EnablePreemption()
    {
        Prepare();
        if (!hasFibers) idle.Push(NewFiber());
    }

    public static void StartThread(IWork thread) => MakeReady(Assign(thread));

    public static void MakeReady(Fiber fiber)
    {
        Prepare();
        fiber.IsParked = false;
        fiber.Turn = turns++;
        ready.Enqueue(fiber);
    }

    // Blocks until the fiber is woken or the deadline passes. Callers check again what they wait for.
    public static void Park(long deadline)
    {
        Prepare();
        Fiber fiber = Current;
        Alarm alarm = deadline == Never ? null : Alarm.Set(deadline, fiber);
        fiber.IsParked = true;
        Dispatch(false);
        alarm?.Cancel();
    }

    public static void Sleep(int milliseconds)
    {
        long deadline = Deadline(milliseconds);
        Runtime.RunFinalizers();
        do Park(deadline); while (Now < deadline);
    }

    public static void Yield()
    {
        Alarm.RingDue();
        MakeReady(Current);
        Dispatch(false);
    }

    // Called by the VM.
    public static void Preempt()
    {
        long now = Now;
        if (sliceEnd == 0) sliceEnd = now + TimeSlice;
        else if (now >= sliceEnd) Yield();
    }

    // Called by the VM, on a new fiber.
    public static void FiberMain()
    {
        while (true)
        {
            RunAssignment();
            Dispatch(true);
        }
    }

    public static void CountForegroundThreads(int change)
    {
        foregroundThreads += change;
        finishing?.Run();
    }

    public static void WaitForForegroundThreads()
    {
        while (foregroundThreads > 0)
        {
            finishing = Current;
            Park(Never);
        }
    }

    private static void Prepare()
    {
        if (idle != null) return;
        ready = new Queue<Fiber>();
        pool = new Queue<Queued>();
        idle = new Stack<Fiber>();
    }

    private static void RunAssignment()
    {
        IWork work = current.Assignment;
        current.Assignment = null;
        try
        {
            work.Run();
        }
        catch (Exception error)
        {
            Runtime.Unhandled(error);
        }
        current.Thread.Context = null;
        ExecutionContext.Enter(null);
    }

    // Gives the processor to whatever has waited longest, and returns when this fiber has something to do again.
    private static void Dispatch(bool isIdle)
    {
        Fiber self = Current;
        if (isIdle) idle.Push(self);
        Alarm.RingDue();
        while (ready.Count == 0 && pool.Count == 0) AwaitAlarm();
        Fiber next = PoolGoesNext() ? Assign(pool.Dequeue().Work) : ready.Dequeue();
        sliceEnd = 0;
        if (next == self) return;
        current = next;
        ExecutionContext own = Interlocked.Exchange(ref ExecutionContext.Current, null);
        Native.FiberSwitch(next.Handle);
        ExecutionContext.Current = own;
    }

    private static bool PoolGoesNext()
    {
        if (pool.Count == 0 || ready.Count == 0) return pool.Count > 0;
        return pool.Peek().Turn < ready.Peek().Turn && (ready.Count < Crowd || ++passedOver % (4 * Crowd) == 0);
    }

    private static void AwaitAlarm()
    {
        if (Alarm.Earliest == Never) Environment.FailFast("Deadlock: every thread is blocked, and no timer is left to wake one.");
        Output.Flush();
        Native.SleepNanoseconds(Math.Max(Alarm.Earliest - Now, 0));
        Alarm.RingDue();
    }

    private static Fiber Assign(IWork work)
    {
        Prepare();
        Fiber fiber = idle.Count > 0 ? idle.Pop() : NewFiber();
        fiber.Assignment = work;
        return fiber;
    }

    private static Fiber NewFiber()
    {
        int handle = Native.FiberCreate();
        if (handle < 0) Environment.FailFast("Too many threads are running or blocked: there is no room for another stack.");
        hasFibers = true;
        return new Fiber { Handle = handle, Thread = Thread.CreatePooled() };
    }
}

// Fibers that wait for some state to change. Running it wakes them all.
internal sealed class WaitList : IWork
{
    private readonly List<Fiber> fibers = new List<Fiber>();

    public void Run() => WakeAll();

    public void WakeAll()
    {
        for (int i = 0; i < fibers.Count; i++) fibers[i].Run();
    }

    public void WakeOne()
    {
        if (fibers.Count > 0) fibers[0].Run();
    }

    // False if the time ran out. No other fiber runs between the condition being met and the return.
    public bool WaitUntil(Func<bool> condition, int milliseconds, CancellationToken token = default)
    {
        long deadline = Scheduler.Deadline(Timeout.Checked(milliseconds));
        token.ThrowIfCancellationRequested();
        if (milliseconds == 0) return condition();
        Runtime.RunFinalizers();
        CancellationTokenRegistration registration = token.CanBeCanceled ? token.Register(WakeAll) : default;
        fibers.Add(Scheduler.Current);
        try
        {
            while (!condition())
            {
                token.ThrowIfCancellationRequested();
                if (deadline != Scheduler.Never && Scheduler.Now >= deadline) return false;
                Scheduler.Park(deadline);
            }
            return true;
        }
        finally
        {
            fibers.Remove(Scheduler.Current);
            registration.Dispose();
        }
    }
}

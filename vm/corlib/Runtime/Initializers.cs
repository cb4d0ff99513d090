// Which thread runs which type initializer, so that others wait for it (ECMA-335 II.10.5.3.3). The main thread
// leaves no record, and so a program without threads allocates nothing here.
using System.Threading;

namespace Hoist;

internal static class Initializers
{
    internal const int NotStarted = 0, Running = 1, Done = 2, Failed = 3;
    internal const int MainThread = 1;

    // A thread runs, or waits for, a type's initializer.
    private sealed class Claim
    {
        internal int Type, Thread;
        internal Claim Next;
    }

    private static Claim s_running, s_waiting;

    internal static void NoteRunning(int type) =>
        s_running = new Claim { Type = type, Thread = Scheduler.CurrentThreadId, Next = s_running };

    private static int RunnerOf(int type)
    {
        Claim claim = s_running;
        while (claim != null && claim.Type != type)
            claim = claim.Next;
        return claim == null ? MainThread : claim.Thread;
    }

    // The type that a thread waits for, or 0.
    private static int AwaitedBy(int thread)
    {
        Claim claim = s_waiting;
        while (claim != null && claim.Thread != thread)
            claim = claim.Next;
        return claim != null && Native.TypeInitializationState(claim.Type) == Running ? claim.Type : 0;
    }

    // Returns the type's state, which is still Running if the wait would never end.
    internal static int Await(int type)
    {
        int thread = Scheduler.CurrentThreadId;
        for (int needed = type; needed != 0; needed = AwaitedBy(RunnerOf(needed)))
        {
            if (RunnerOf(needed) == thread)
                return Running;
        }
        s_waiting = new Claim { Type = type, Thread = thread, Next = s_waiting };
        while (Native.TypeInitializationState(type) == Running)
            Thread.Sleep(1);
        return Native.TypeInitializationState(type);
    }
}

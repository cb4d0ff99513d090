// What the scheduler needs from the VM. Fibers are named by small numbers, and the main one is 0.
namespace Hoist;

internal static partial class Native
{
    // A fiber that calls Scheduler.FiberMain when it is first switched to; negative if there is no room for one.
    internal static extern int FiberCreate();
    // Suspends the running fiber and runs another. Returns when some fiber switches back.
    internal static extern void FiberSwitch(int fiber);
}

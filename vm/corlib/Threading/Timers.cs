// Timeouts, the scheduler's alarms, and the timer built on them.
using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using Hoist;

namespace Hoist
{
    // Work that runs inside the scheduler at a deadline, so it may only wake fibers and queue other work.
    internal sealed class Alarm
    {
        private static List<Alarm> heap; // binary, earliest first; an alarm knows its place, so that cancelling frees it at once
        private static long created;

        private long deadline;
        private long sequence;
        private int place;
        private IWork work;

        public static long Earliest => heap == null || heap.Count == 0 ? Scheduler.Never : heap[0].deadline;

        public static Alarm Set(long deadline, IWork work)
        {
            if (heap == null) heap = new List<Alarm>();
            var alarm = new Alarm { deadline = deadline, sequence = created++, work = work };
            heap.Add(alarm);
            alarm.Settle(heap.Count - 1);
            return alarm;
        }

        // Runs an action on the pool after a delay. The result is null for an infinite one.
        public static Alarm After(long milliseconds, Action action)
        {
            if (milliseconds == System.Threading.Timeout.Infinite) return null;
            Scheduler.EnablePreemption();
            return Set(Scheduler.Deadline(milliseconds), new ActionWork(() => Scheduler.Queue(new ActionWork(action))));
        }

        public static void RingDue()
        {
            if (Earliest == Scheduler.Never) return;
            for (long now = Scheduler.Now; Earliest <= now;)
            {
                IWork due = heap[0].work;
                heap[0].Cancel();
                due.Run();
            }
        }

        public void Cancel()
        {
            if (work == null) return;
            work = null;
            Alarm last = heap[heap.Count - 1];
            heap.RemoveAt(heap.Count - 1);
            if (last != this) last.Settle(place);
        }

        private bool Precedes(Alarm other) => deadline != other.deadline ? deadline < other.deadline : sequence < other.sequence;

        private void Settle(int hole)
        {
            for (; hole > 0 && Precedes(heap[(hole - 1) / 2]); hole = (hole - 1) / 2) heap[(hole - 1) / 2].MoveTo(hole);
            for (int child = 2 * hole + 1; child < heap.Count; hole = child, child = 2 * hole + 1)
            {
                if (child + 1 < heap.Count && heap[child + 1].Precedes(heap[child])) child++;
                if (Precedes(heap[child])) break;
                heap[child].MoveTo(hole);
            }
            MoveTo(hole);
        }

        private void MoveTo(int index)
        {
            place = index;
            heap[index] = this;
        }
    }
}

namespace System.Threading
{
    public static class Timeout
    {
        public const int Infinite = -1;
        public static readonly TimeSpan InfiniteTimeSpan = new TimeSpan(-TimeSpan.TicksPerMillisecond);

        internal static int Milliseconds(TimeSpan timeout, string name = "timeout") =>
            Checked(timeout.Ticks / TimeSpan.TicksPerMillisecond, name);

        internal static int Checked(long milliseconds, string name = "millisecondsTimeout") => milliseconds >= Infinite
            ? (int)Math.Min(milliseconds, int.MaxValue)
            : throw new ArgumentOutOfRangeException(name,
                "Number must be either non-negative and less than or equal to Int32.MaxValue or -1.");
    }

    public delegate void TimerCallback(object state);

    public sealed class Timer : IDisposable, IAsyncDisposable
    {
        private readonly TimerCallback callback;
        private readonly ExecutionContext context = ExecutionContext.Flowing;
        private readonly object state;
        private Alarm alarm;
        private int period;
        private int setting; // tells a tick that was queued before the last change
        private bool disposed;

        public Timer(TimerCallback callback) : this(callback, null, Timeout.Infinite, Timeout.Infinite) => state = this;
        public Timer(TimerCallback callback, object state, int dueTime, int period)
            : this(callback, state, (long)dueTime, (long)period) { }
        public Timer(TimerCallback callback, object state, uint dueTime, uint period)
            : this(callback, state, (int)dueTime, (int)period) { }

        public Timer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
            : this(callback, state, Timeout.Milliseconds(dueTime, nameof(dueTime)),
                Timeout.Milliseconds(period, nameof(period))) { }

        public Timer(TimerCallback callback, object state, long dueTime, long period)
        {
            this.callback = Check.NotNull(callback, nameof(callback));
            this.state = state;
            Change(dueTime, period);
        }

        public bool Change(int dueTime, int period) => Change((long)dueTime, (long)period);
        public bool Change(uint dueTime, uint period) => Change((int)dueTime, (int)period);
        public bool Change(TimeSpan dueTime, TimeSpan period) =>
            Change(Timeout.Milliseconds(dueTime, nameof(dueTime)), Timeout.Milliseconds(period, nameof(period)));

        public bool Change(long dueTime, long period)
        {
            if (disposed) return false;
            this.period = Timeout.Checked(period, nameof(period));
            alarm?.Cancel();
            int expected = ++setting;
            alarm = Alarm.After(Timeout.Checked(dueTime, nameof(dueTime)), () => Tick(expected));
            return true;
        }

        private void Tick(int expected)
        {
            if (expected != setting) return;
            if (period > 0) Change(period, period);
            ExecutionContext.Enter(context);
            callback(state);
        }

        public void Dispose()
        {
            Change(Timeout.Infinite, Timeout.Infinite);
            disposed = true;
        }

        public ValueTask DisposeAsync()
        {
            Dispose();
            return default;
        }
    }

    public sealed class PeriodicTimer : IDisposable
    {
        private readonly Timer timer;
        private TimeSpan period;
        private Task<bool> waiter;
        private bool hasTicked, disposed;

        public PeriodicTimer(TimeSpan period)
        {
            timer = new Timer(_ => Tick());
            Restart(period, nameof(period));
        }

        public TimeSpan Period { get => period; set => Restart(value, nameof(value)); }

        private void Restart(TimeSpan interval, string name)
        {
            period = interval.TotalMilliseconds is >= 1 or Timeout.Infinite ? interval : throw Errors.OutOfRange(name);
            ObjectDisposedException.ThrowIf(!timer.Change(period, period), this);
        }

        private void Tick()
        {
            hasTicked = waiter == null || waiter.IsCompleted;
            waiter?.TrySetResult(!disposed);
        }

        public ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
        {
            if (waiter is { IsCompleted: false })
                throw new InvalidOperationException();
            if (cancellationToken.IsCancellationRequested)
                return ValueTask.FromCanceled<bool>(cancellationToken);
            if (Interlocked.Exchange(ref hasTicked, false) || disposed)
                return new(!disposed);
            return new(waiter = Task.Promise<bool>(cancellationToken));
        }

        public void Dispose()
        {
            disposed = true;
            timer.Dispose();
            Tick();
        }
    }
}

namespace System.Timers
{
    [DefinedIn(Timer.Library)]
    public delegate void ElapsedEventHandler(object sender, ElapsedEventArgs e);

    [DefinedIn(Timer.Library)]
    public sealed class ElapsedEventArgs(DateTime signalTime) : EventArgs
    {
        public DateTime SignalTime => signalTime;
    }

    [DefinedIn(Library)]
    public class Timer : ComponentModel.Component
    {
        internal const string Library = "System.ComponentModel.TypeConverter";

        private Threading.Timer ticker; // null while it is stopped
        private double interval;
        private bool repeats = true, disposed;

        public Timer() : this(100) { }
        public Timer(TimeSpan interval) : this(interval.TotalMilliseconds) { }

        public Timer(double interval) => this.interval = interval > 0 && interval <= int.MaxValue
            ? Math.Ceiling(interval) : throw new ArgumentException($"Invalid value '{interval}' for parameter 'interval'.");

        public event ElapsedEventHandler Elapsed;

        public bool AutoReset
        {
            get => repeats;
            set
            {
                if (repeats != (repeats = value))
                    Reschedule();
            }
        }

        public double Interval
        {
            get => interval;
            set
            {
                interval = value > 0 ? value : throw new ArgumentException($"'{value}' is not a valid value for 'Interval'. 'Interval' must be greater than 0.");
                Reschedule();
            }
        }

        public bool Enabled
        {
            get => ticker != null;
            set
            {
                if (value == Enabled)
                    return;
                if (value && disposed)
                    throw new ObjectDisposedException(GetType().Name);
                ticker?.Dispose();
                ticker = value ? new Threading.Timer(_ => Tick()) : null;
                Reschedule();
            }
        }

        public void Start() => Enabled = true;
        public void Stop() => Enabled = false;
        public void Close() => Stop();

        private void Reschedule() => ticker?.Change((long)Math.Ceiling(interval), repeats ? (long)Math.Ceiling(interval) : Threading.Timeout.Infinite);

        private void Tick()
        {
            Enabled = repeats;
            try
            {
                Elapsed?.Invoke(this, new ElapsedEventArgs(DateTime.Now));
            }
            catch (Exception)
            {
                // As documented for this timer, what a handler throws is lost.
            }
        }

        protected override void Dispose(bool disposing)
        {
            Stop();
            disposed = true;
            base.Dispose(disposing);
        }
    }
}

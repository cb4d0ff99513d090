using Hoist;

namespace System.Diagnostics;

// Its ticks are nanoseconds, as they are on .NET for Linux.
public class Stopwatch
{
    public static readonly long Frequency = 1_000_000_000;
    public static readonly bool IsHighResolution = true;

    private long _elapsed;
    private long _started;

    public bool IsRunning { get; private set; }
    public long ElapsedTicks => IsRunning ? _elapsed + GetTimestamp() - _started : _elapsed;
    public long ElapsedMilliseconds => ElapsedTicks / 1_000_000;
    public TimeSpan Elapsed => GetElapsedTime(0, ElapsedTicks);

    public static long GetTimestamp() => Native.MonotonicNanoseconds();
    public static TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());
    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new TimeSpan((endingTimestamp - startingTimestamp) / TimeSpan.NanosecondsPerTick);

    public static Stopwatch StartNew()
    {
        var stopwatch = new Stopwatch();
        stopwatch.Start();
        return stopwatch;
    }

    public void Start()
    {
        if (!IsRunning)
            _started = GetTimestamp();
        IsRunning = true;
    }

    public void Stop()
    {
        _elapsed = ElapsedTicks;
        IsRunning = false;
    }

    public void Reset()
    {
        _elapsed = 0;
        IsRunning = false;
    }

    public void Restart()
    {
        Reset();
        Start();
    }

    public override string ToString() => Elapsed.ToString();
}

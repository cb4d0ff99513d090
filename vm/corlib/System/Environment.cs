// The process: its arguments, its clock and its end.
using System.Collections.Generic;
using Hoist;

namespace System;

public static class Environment
{
    public static string NewLine => "\n";
    public static Version Version => new Version(10, 0, 0);
    public static int ExitCode { get; set; }
    public static int CurrentManagedThreadId => Scheduler.CurrentThreadId;
    public static bool Is64BitProcess => true;
    public static bool Is64BitOperatingSystem => true;
    public static bool HasShutdownStarted => false;
    public static long TickCount64 => Native.MonotonicNanoseconds() / 1000000;
    public static int TickCount => (int)TickCount64;
    public static string StackTrace => Native.TraceText(Native.CaptureTrace());
    public static string CommandLine => string.Join(' ', GetCommandLineArgs());

    // Threads are fibers on one processor.
    public static int ProcessorCount => 1;

    public static string[] GetCommandLineArgs()
    {
        List<string> arguments = new List<string>();
        while (Native.CommandLineArgument(arguments.Count) != null)
            arguments.Add(Native.CommandLineArgument(arguments.Count));
        return arguments.ToArray();
    }

    public static string GetEnvironmentVariable(string variable)
    {
        Throw.IfNull(variable, nameof(variable));
        return Native.EnvironmentVariable(variable);
    }

    public static void Exit(int exitCode)
    {
        ExitCode = exitCode;
        Native.Exit(Hoist.Runtime.Shutdown());
    }

    public static void FailFast(string message) => FailFast(message, null);

    public static void FailFast(string message, Exception exception) => Hoist.Runtime.Abort(
        "Process terminated.\n" + message + "\n" + StackTrace + (exception == null ? "" : "\n" + exception.ToString()));
}

public class EventArgs
{
    public static readonly EventArgs Empty = new EventArgs();
}

public class UnhandledExceptionEventArgs : EventArgs
{
    public UnhandledExceptionEventArgs(object exception, bool isTerminating)
    {
        ExceptionObject = exception;
        IsTerminating = isTerminating;
    }

    public object ExceptionObject { get; }
    public bool IsTerminating { get; }
}

public delegate void UnhandledExceptionEventHandler(object sender, UnhandledExceptionEventArgs e);

public abstract class MarshalByRefObject
{
    protected MarshalByRefObject() { }
}

public sealed class AppDomain : MarshalByRefObject
{
    internal static AppDomain s_current;

    private AppDomain() { }

    public static AppDomain CurrentDomain => s_current ?? (s_current = new AppDomain());

    public event EventHandler ProcessExit;
    public event UnhandledExceptionEventHandler UnhandledException;

    internal void RaiseProcessExit()
    {
        if (ProcessExit != null)
            ProcessExit(this, EventArgs.Empty);
    }

    internal static void RaiseUnhandledException(object exception)
    {
        if (s_current == null || s_current.UnhandledException == null)
            return;
        try
        {
            s_current.UnhandledException(s_current, new UnhandledExceptionEventArgs(exception, true));
        }
        catch (Exception)
        {
            // The first exception is the one to report.
        }
    }
}

// Debug and Trace. Their text goes only to listeners that a program adds; a failed assertion ends the program.
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Diagnostics;

public static class Debug
{
    [Conditional("DEBUG"), OverloadResolutionPriority(-1)]
    public static void Assert(bool condition) => Trace.Check(condition, "", "");

    [Conditional("DEBUG")]
    public static void Assert(bool condition, [CallerArgumentExpression("condition")] string message = null) =>
        Trace.Check(condition, message, "");

    [Conditional("DEBUG")] public static void Assert(bool condition, string message, string detailMessage) =>
        Trace.Check(condition, message, detailMessage);
    [Conditional("DEBUG")] public static void Fail(string message) => Trace.Check(false, message, "");
    [Conditional("DEBUG")] public static void Fail(string message, string detailMessage) =>
        Trace.Check(false, message, detailMessage);
    [Conditional("DEBUG")] public static void Print(string message) => Trace.Send(true, message, null, true);
    [Conditional("DEBUG")] public static void Print(string format, params object[] args) =>
        Trace.Send(true, string.Format(format, args), null, true);
    [Conditional("DEBUG")] public static void Write(object value) => Trace.Send(true, value, null, false);
    [Conditional("DEBUG")] public static void Write(string message) => Trace.Send(true, message, null, false);
    [Conditional("DEBUG")] public static void Write(object value, string category) => Trace.Send(true, value, category, false);
    [Conditional("DEBUG")] public static void Write(string message, string category) =>
        Trace.Send(true, message, category, false);
    [Conditional("DEBUG")] public static void WriteLine(object value) => Trace.Send(true, value, null, true);
    [Conditional("DEBUG")] public static void WriteLine(string message) => Trace.Send(true, message, null, true);
    [Conditional("DEBUG")] public static void WriteLine(object value, string category) => Trace.Send(true, value, category, true);
    [Conditional("DEBUG")] public static void WriteLine(string message, string category) =>
        Trace.Send(true, message, category, true);
    [Conditional("DEBUG")] public static void WriteLine(string format, params object[] args) =>
        Trace.Send(true, string.Format(format, args), null, true);
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, object value) =>
        Trace.Send(condition, value, null, true);
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, string message) =>
        Trace.Send(condition, message, null, true);
}

[DefinedIn("System.Diagnostics.TraceSource")]
public sealed class Trace
{
    private static TraceListenerCollection s_listeners;

    private Trace() { }

    public static TraceListenerCollection Listeners => s_listeners ?? (s_listeners = new TraceListenerCollection());
    public static bool AutoFlush { get; set; }

    [Conditional("TRACE"), OverloadResolutionPriority(-1)]
    public static void Assert(bool condition) => Check(condition, "", "");

    [Conditional("TRACE")]
    public static void Assert(bool condition, [CallerArgumentExpression("condition")] string message = null) =>
        Check(condition, message, "");

    [Conditional("TRACE")] public static void Assert(bool condition, string message, string detailMessage) =>
        Check(condition, message, detailMessage);
    [Conditional("TRACE")] public static void Fail(string message) => Check(false, message, "");
    [Conditional("TRACE")] public static void Fail(string message, string detailMessage) => Check(false, message, detailMessage);
    [Conditional("TRACE")] public static void Write(object value) => Send(true, value, null, false);
    [Conditional("TRACE")] public static void Write(string message) => Send(true, message, null, false);
    [Conditional("TRACE")] public static void Write(object value, string category) => Send(true, value, category, false);
    [Conditional("TRACE")] public static void Write(string message, string category) => Send(true, message, category, false);
    [Conditional("TRACE")] public static void WriteLine(object value) => Send(true, value, null, true);
    [Conditional("TRACE")] public static void WriteLine(string message) => Send(true, message, null, true);
    [Conditional("TRACE")] public static void WriteLine(object value, string category) => Send(true, value, category, true);
    [Conditional("TRACE")] public static void WriteLine(string message, string category) => Send(true, message, category, true);
    [Conditional("TRACE")] public static void WriteLineIf(bool condition, object value) => Send(condition, value, null, true);
    [Conditional("TRACE")] public static void WriteLineIf(bool condition, string message) => Send(condition, message, null, true);

    internal static void Check(bool condition, string message, string detail)
    {
        if (!condition)
            Environment.FailFast(("Assertion failed.\n" + message + "\n" + detail).TrimEnd('\n'));
    }

    internal static void Send(bool condition, object value, string category, bool endLine)
    {
        if (!condition || s_listeners == null)
            return;
        string text = (category == null ? "" : category + ": ") + value;
        foreach (TraceListener listener in s_listeners.Items)
        {
            if (endLine)
                listener.WriteLine(text);
            else
                listener.Write(text);
        }
    }
}

[DefinedIn("System.Diagnostics.TraceSource")]
public class TraceListenerCollection
{
    internal readonly List<TraceListener> Items = new List<TraceListener>();

    internal TraceListenerCollection() { }

    public int Add(TraceListener listener)
    {
        Items.Add(listener ?? throw new ArgumentNullException(nameof(listener)));
        return Items.Count;
    }

    public void Remove(TraceListener listener) => Items.Remove(listener);
    public void Clear() => Items.Clear();
}

[DefinedIn("System.Diagnostics.TraceSource")]
public abstract class TraceListener : MarshalByRefObject
{
    public abstract void Write(string message);
    public abstract void WriteLine(string message);
}

[DefinedIn("System.Diagnostics.TextWriterTraceListener")]
public class TextWriterTraceListener : TraceListener
{
    private readonly TextWriter _writer;

    public TextWriterTraceListener(TextWriter writer) => _writer = writer ?? throw new ArgumentNullException(nameof(writer));

    public override void Write(string message) => _writer.Write(message);
    public override void WriteLine(string message) => _writer.WriteLine(message);
}

[DefinedIn("System.Diagnostics.TextWriterTraceListener")]
public class ConsoleTraceListener : TextWriterTraceListener
{
    public ConsoleTraceListener() : this(false) { }
    public ConsoleTraceListener(bool useErrorStream) : base(useErrorStream ? Console.Error : Console.Out) { }
}

public sealed class UnreachableException : Exception
{
    public UnreachableException() : this(null, null) { }
    public UnreachableException(string message) : this(message, null) { }
    public UnreachableException(string message, Exception innerException)
        : base(message ?? "The program executed an instruction that was thought to be unreachable.", innerException) { }
}

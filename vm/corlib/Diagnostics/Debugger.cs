namespace System.Diagnostics;

// No debugger is ever attached to hoist.
public static class Debugger
{
    public static bool IsAttached => false;

    public static void Break() => Hoist.Native.DebuggerBreak();
    public static bool IsLogging() => false;
    public static void Log(int level, string category, string message) { }
}

// The console. Until a program asks for Console.Out, writing goes straight to the C side and makes no TextWriter.
using System.IO;
using System.Text;
using Hoist;

namespace System;

[DefinedIn("System.Console")]
public enum ConsoleColor
{
    Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray,
    DarkGray, Blue, Green, Cyan, Red, Magenta, Yellow, White,
}

[DefinedIn("System.Console")]
public static class Console
{
    private static TextWriter s_out, s_error;
    private static TextReader s_in;
    private static Encoding s_inputEncoding, s_outputEncoding;
    private static int s_foreground, s_background; // the colour plus one, or 0 for the terminal's own

    public static TextWriter Out => s_out ?? (s_out = new ConsoleWriter(Output.Standard));
    public static TextWriter Error => s_error ?? (s_error = new ConsoleWriter(Output.Error));
    public static TextReader In => s_in ?? (s_in = new ConsoleReader());

    public static void SetOut(TextWriter newOut) => s_out = newOut ?? throw new ArgumentNullException(nameof(newOut));
    public static void SetError(TextWriter newError) => s_error = newError ?? throw new ArgumentNullException(nameof(newError));
    public static void SetIn(TextReader newIn) => s_in = newIn ?? throw new ArgumentNullException(nameof(newIn));

    public static bool IsInputRedirected => !Native.IsTerminal(0);
    public static bool IsOutputRedirected => !Native.IsTerminal(Output.Standard);
    public static bool IsErrorRedirected => !Native.IsTerminal(Output.Error);

    public static Encoding InputEncoding
    {
        get => s_inputEncoding ?? Encoding.Default;
        set => s_inputEncoding = OnlyUtf8(value);
    }

    public static Encoding OutputEncoding
    {
        get => s_outputEncoding ?? Encoding.Default;
        set => s_outputEncoding = OnlyUtf8(value);
    }

    private static Encoding OnlyUtf8(Encoding value)
    {
        Throw.IfNull(value, nameof(value));
        return value as UTF8Encoding ?? throw new NotSupportedException("hoist's console is always UTF-8.");
    }

    public static ConsoleColor ForegroundColor
    {
        get => (ConsoleColor)(s_foreground - 1);
        set => s_foreground = ShowColor(value, 30);
    }

    public static ConsoleColor BackgroundColor
    {
        get => (ConsoleColor)(s_background - 1);
        set => s_background = ShowColor(value, 40);
    }

    public static void ResetColor()
    {
        s_foreground = s_background = 0;
        Control("39;49m");
    }

    public static bool CursorVisible
    {
        set => Control(value ? "?25h" : "?25l");
    }

    // The window keeps its own title.
    public static string Title
    {
        set => Throw.IfNull(value, nameof(value));
    }

    public static void Clear() => Control("H\u001B[2J");
    public static void SetCursorPosition(int left, int top) => Control((top + 1).ToString() + ";" + (left + 1).ToString() + "H");

    public static void Beep()
    {
        if (!IsOutputRedirected)
            Native.WriteString(Output.Standard, "\a", false);
    }

    // A terminal counts red as 1 and blue as 4, and ConsoleColor the other way round.
    private static int ShowColor(ConsoleColor value, int black)
    {
        int color = (int)value;
        if (color < -1 || color > 15)
            Throw.Argument("The ConsoleColor enum value was not defined on that enum. Please use a defined color from the enum.");
        int code = color < 0 ? 9 : (color & 1) * 4 + (color & 2) + (color & 4) / 4 + (color & 8) / 8 * 60;
        Control((black + code).ToString() + "m");
        return color + 1;
    }

    private static void Control(string sequence)
    {
        if (!IsOutputRedirected && string.IsNullOrEmpty(Native.EnvironmentVariable("NO_COLOR")))
            Native.WriteString(Output.Standard, "\u001B[" + sequence, false);
    }

    public static Stream OpenStandardInput() => new ConsoleStream(ConsoleStream.Input);
    public static Stream OpenStandardOutput() => new ConsoleStream(Output.Standard);
    public static Stream OpenStandardError() => new ConsoleStream(Output.Error);

    public static int Read() => In.Read();
    public static string ReadLine() => In.ReadLine();

    public static ConsoleKeyInfo ReadKey() => ReadKey(false);

    // A terminal hands over whole lines, so the key is the first of the next line.
    public static ConsoleKeyInfo ReadKey(bool intercept)
    {
        if (IsInputRedirected)
        {
            Throw.InvalidOperation("Cannot read keys when either application does not have a console or when console input " +
                "has been redirected. Try Console.Read.");
        }
        string line = new ConsoleReader().ReadLine();
        char key = string.IsNullOrEmpty(line) ? '\r' : line[0];
        bool named = char.IsAsciiLetterOrDigit(key) || key == '\r' || key == '\t' || key == ' ' || key == '\x1B';
        return new ConsoleKeyInfo(key, named ? (ConsoleKey)char.ToUpper(key) : ConsoleKey.None, char.IsUpper(key), false, false);
    }

    public static void WriteLine()
    {
        if (s_out == null)
            Native.WriteString(Output.Standard, "", true);
        else
            s_out.WriteLine();
    }

    public static void Write(string value)
    {
        if (s_out == null)
            Native.WriteString(Output.Standard, value, false);
        else
            s_out.Write(value);
    }

    public static void Write(bool value) => Write(value.ToString());
    public static void Write(char value) => Out.Write(value);
    public static void Write(int value) => Write(value.ToString());
    public static void Write(uint value) => Write(value.ToString());
    public static void Write(long value) => Write(value.ToString());
    public static void Write(ulong value) => Write(value.ToString());
    public static void Write(float value) => Write(value.ToString());
    public static void Write(double value) => Write(value.ToString());
    public static void Write(decimal value) => Write(value.ToString());
    public static void Write(object value) => Write(TextWriter.TextOf(value, null));
    public static void Write(char[] buffer) => Out.Write(buffer);
    public static void Write(char[] buffer, int index, int count) => Out.Write(buffer, index, count);
    public static void Write(ReadOnlySpan<char> value) => Out.Write(value);
    public static void Write(string format, object arg0) => Write(string.Format(format, arg0));
    public static void Write(string format, object arg0, object arg1) => Write(string.Format(format, arg0, arg1));
    public static void Write(string format, object arg0, object arg1, object arg2) =>
        Write(string.Format(format, arg0, arg1, arg2));
    public static void Write(string format, params object[] arg) => Write(string.Format(format, arg ?? new object[2]));
    public static void Write(string format, params ReadOnlySpan<object> arg) => Write(string.Format(format, arg));

    public static void WriteLine(string value)
    {
        if (s_out == null)
            Native.WriteString(Output.Standard, value, true);
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(bool value) => WriteLine(value.ToString());
    public static void WriteLine(char value) => Out.WriteLine(value);
    public static void WriteLine(int value) => WriteLine(value.ToString());
    public static void WriteLine(uint value) => WriteLine(value.ToString());
    public static void WriteLine(long value) => WriteLine(value.ToString());
    public static void WriteLine(ulong value) => WriteLine(value.ToString());
    public static void WriteLine(float value) => WriteLine(value.ToString());
    public static void WriteLine(double value) => WriteLine(value.ToString());
    public static void WriteLine(decimal value) => WriteLine(value.ToString());
    public static void WriteLine(object value) => WriteLine(TextWriter.TextOf(value, null));
    public static void WriteLine(char[] buffer) => Out.WriteLine(buffer);
    public static void WriteLine(char[] buffer, int index, int count) => Out.WriteLine(buffer, index, count);
    public static void WriteLine(ReadOnlySpan<char> value) => Out.WriteLine(value);
    public static void WriteLine(string format, object arg0) => WriteLine(string.Format(format, arg0));
    public static void WriteLine(string format, object arg0, object arg1) => WriteLine(string.Format(format, arg0, arg1));
    public static void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(string.Format(format, arg0, arg1, arg2));
    public static void WriteLine(string format, params object[] arg) => WriteLine(string.Format(format, arg ?? new object[2]));
    public static void WriteLine(string format, params ReadOnlySpan<object> arg) => WriteLine(string.Format(format, arg));
}

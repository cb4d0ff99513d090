// The standard streams, which the C side reads and writes as UTF-8.
using System;
using System.IO;
using System.Text;

namespace Hoist;

internal static class Output
{
    internal const int Standard = 1, Error = 2;

    internal static void WriteLine(int stream, string text) => Native.WriteString(stream, text, true);
    internal static void Flush() => Native.FlushOutput();
}

internal sealed class ConsoleWriter : TextWriter
{
    private readonly int _stream;
    private char _highSurrogate; // waits for its other half

    internal ConsoleWriter(int stream) => _stream = stream;

    public override Encoding Encoding => Console.OutputEncoding;
    public override void Flush() => Output.Flush();
    public override void Write(string value) => WriteChars(value);
    public override void Write(ReadOnlySpan<char> buffer) => WriteChars(buffer);
    public override void Write(char value) => WriteChars(new ReadOnlySpan<char>(ref value, 1));

    internal override void WriteChars(ReadOnlySpan<char> text)
    {
        if (_highSurrogate != 0)
            text = _highSurrogate.ToString() + text.ToString();
        int length = text.Length;
        _highSurrogate = length > 0 && char.IsHighSurrogate(text[length - 1]) ? text[--length] : '\0';
        Native.WriteChars(_stream, ref text._reference, length, false);
    }
}

internal sealed class ConsoleReader : TextReader
{
    private const int Nothing = -2, ByteOrderMark = 0xFEFF;

    private int _next = Nothing, _lowSurrogate = Nothing;
    private bool _isInLine, _hasStarted;

    public override int Peek()
    {
        if (_next != Nothing)
            return _next;
        // Whoever is to answer must have seen the question.
        if (!_isInLine)
            Output.Flush();
        int c = Native.ReadCodePoint();
        if (c == ByteOrderMark && !_hasStarted)
            c = Native.ReadCodePoint();
        _hasStarted = true;
        _isInLine = c >= 0 && c != '\n';
        if (c <= char.MaxValue)
            return _next = c;
        string pair = char.ConvertFromUtf32(c);
        _lowSurrogate = pair[1];
        return _next = pair[0];
    }

    public override int Read()
    {
        int c = Peek();
        _next = _lowSurrogate;
        _lowSurrogate = Nothing;
        return c;
    }
}

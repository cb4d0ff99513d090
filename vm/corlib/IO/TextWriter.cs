// Writers of text. Every overload comes down to Write(char) unless a subclass has something quicker.
using System.Text;
using System.Threading.Tasks;
using Hoist;

namespace System.IO;

public abstract class TextWriter : MarshalByRefObject, IDisposable, IAsyncDisposable
{
    private readonly IFormatProvider _formatProvider;
    private string _newLine = "\n";

    protected TextWriter() { }
    protected TextWriter(IFormatProvider formatProvider) => _formatProvider = formatProvider;

    public static readonly TextWriter Null = new NullWriter();

    public abstract Encoding Encoding { get; }
    public virtual IFormatProvider FormatProvider => _formatProvider ?? Globalization.CultureInfo.CurrentCulture;

    public virtual string NewLine
    {
        get => _newLine;
        set => _newLine = value ?? "\n";
    }

    public virtual void Flush() { }
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    internal static string TextOf(object value, IFormatProvider provider) =>
        value is IFormattable formattable ? formattable.ToString(null, provider) : value?.ToString();

    public virtual void Write(char value) { }

    public virtual void Write(char[] buffer, int index, int count)
    {
        Throw.IfNull(buffer, nameof(buffer));
        Throw.IfNegative(index, nameof(index));
        Throw.IfNegative(count, nameof(count));
        if (buffer.Length - index < count)
            Throw.InvalidOffsetAndLength();
        WriteChars(new ReadOnlySpan<char>(buffer, index, count));
    }

    // What the library's own writers override, so that their text is not copied on its way.
    internal virtual void WriteChars(ReadOnlySpan<char> text)
    {
        for (int i = 0; i < text.Length; i++)
            Write(text[i]);
    }

    public virtual void Write(char[] buffer)
    {
        if (buffer != null)
            Write(buffer, 0, buffer.Length);
    }

    public virtual void Write(string value) => Write(value?.ToCharArray());
    public virtual void Write(ReadOnlySpan<char> buffer) => Write(buffer.ToArray());
    public virtual void Write(StringBuilder value) => Write(value?.ToString());
    public virtual void Write(object value) => Write(TextOf(value, FormatProvider));
    public virtual void Write(bool value) => Write(value.ToString());
    public virtual void Write(int value) => Write(value.ToString(FormatProvider));
    public virtual void Write(uint value) => Write(value.ToString(FormatProvider));
    public virtual void Write(long value) => Write(value.ToString(FormatProvider));
    public virtual void Write(ulong value) => Write(value.ToString(FormatProvider));
    public virtual void Write(float value) => Write(value.ToString(FormatProvider));
    public virtual void Write(double value) => Write(value.ToString(FormatProvider));
    public virtual void Write(decimal value) => Write(value.ToString(FormatProvider));
    public virtual void Write(string format, object arg0) => Write(string.Format(FormatProvider, format, arg0));
    public virtual void Write(string format, object arg0, object arg1) =>
        Write(string.Format(FormatProvider, format, arg0, arg1));
    public virtual void Write(string format, object arg0, object arg1, object arg2) =>
        Write(string.Format(FormatProvider, format, arg0, arg1, arg2));
    public virtual void Write(string format, params object[] arg) => Write(string.Format(FormatProvider, format, arg));
    public virtual void Write(string format, params ReadOnlySpan<object> arg) =>
        Write(string.Format(FormatProvider, format, arg));

    public virtual void WriteLine() => Write(_newLine);
    public virtual void WriteLine(string value) { Write(value); WriteLine(); }
    public virtual void WriteLine(StringBuilder value) { Write(value); WriteLine(); }
    public virtual void WriteLine(object value) => WriteLine(TextOf(value, FormatProvider));
    public virtual void WriteLine(bool value) { Write(value); WriteLine(); }
    public virtual void WriteLine(char value) { Write(value); WriteLine(); }
    public virtual void WriteLine(int value) { Write(value); WriteLine(); }
    public virtual void WriteLine(uint value) { Write(value); WriteLine(); }
    public virtual void WriteLine(long value) { Write(value); WriteLine(); }
    public virtual void WriteLine(ulong value) { Write(value); WriteLine(); }
    public virtual void WriteLine(float value) { Write(value); WriteLine(); }
    public virtual void WriteLine(double value) { Write(value); WriteLine(); }
    public virtual void WriteLine(decimal value) { Write(value); WriteLine(); }
    public virtual void WriteLine(char[] buffer) { Write(buffer); WriteLine(); }
    public virtual void WriteLine(ReadOnlySpan<char> buffer) { Write(buffer); WriteLine(); }
    public virtual void WriteLine(char[] buffer, int index, int count) { Write(buffer, index, count); WriteLine(); }
    public virtual void WriteLine(string format, object arg0) => WriteLine(string.Format(FormatProvider, format, arg0));
    public virtual void WriteLine(string format, object arg0, object arg1) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1));
    public virtual void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1, arg2));
    public virtual void WriteLine(string format, params object[] arg) => WriteLine(string.Format(FormatProvider, format, arg));
    public virtual void WriteLine(string format, params ReadOnlySpan<object> arg) =>
        WriteLine(string.Format(FormatProvider, format, arg));

    public virtual Task WriteAsync(string value) { Write(value); return Task.CompletedTask; }
    public virtual Task WriteLineAsync(string value) { WriteLine(value); return Task.CompletedTask; }
    public virtual Task WriteLineAsync() { WriteLine(); return Task.CompletedTask; }
    public virtual Task FlushAsync() { Flush(); return Task.CompletedTask; }
    public virtual Task WriteAsync(char value) { Write(value); return Task.CompletedTask; }
    public virtual Task WriteLineAsync(char value) { WriteLine(value); return Task.CompletedTask; }
    public virtual ValueTask DisposeAsync() { Dispose(); return default; }

    private sealed class NullWriter : TextWriter
    {
        public override Encoding Encoding => Encoding.Unicode;
    }
}

public class StringWriter : TextWriter
{
    private readonly StringBuilder _text;
    private bool _isClosed;

    public StringWriter() : this(new StringBuilder(), null) { }
    public StringWriter(IFormatProvider formatProvider) : this(new StringBuilder(), formatProvider) { }
    public StringWriter(StringBuilder sb) : this(sb, null) { }

    public StringWriter(StringBuilder sb, IFormatProvider formatProvider) : base(formatProvider) =>
        _text = sb ?? throw new ArgumentNullException(nameof(sb));

    private StringBuilder Open =>
        _isClosed ? throw new ObjectDisposedException(null, "Cannot write to a closed TextWriter.") : _text;

    public override Encoding Encoding => Encoding.Unicode;
    public virtual StringBuilder GetStringBuilder() => _text;
    public override string ToString() => _text.ToString();
    public override void Write(char value) => Open.Append(value);
    public override void Write(string value) => Open.Append(value);
    internal override void WriteChars(ReadOnlySpan<char> text) => Open.Append(text);
    protected override void Dispose(bool disposing) => _isClosed = true;
}

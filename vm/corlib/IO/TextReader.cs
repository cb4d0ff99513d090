// Readers of text. Every method comes down to Peek and Read.
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Hoist;

namespace System.IO;

public abstract class TextReader : MarshalByRefObject, IDisposable
{
    protected TextReader() { }

    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual int Peek() => -1;
    public virtual int Read() => -1;

    public virtual int Read(char[] buffer, int index, int count)
    {
        Throw.IfNull(buffer, nameof(buffer));
        Throw.IfNegative(index, nameof(index));
        Throw.IfNegative(count, nameof(count));
        if (buffer.Length - index < count)
            Throw.InvalidOffsetAndLength();
        int done = 0;
        for (int c; done < count && (c = Read()) >= 0; done++)
            buffer[index + done] = (char)c;
        return done;
    }

    public virtual int ReadBlock(char[] buffer, int index, int count) => Read(buffer, index, count);

    public virtual string ReadLine()
    {
        int c = Read();
        if (c < 0)
            return null;
        StringBuilder line = new StringBuilder();
        for (; c >= 0 && c != '\n' && c != '\r'; c = Read())
            line.Append((char)c);
        if (c == '\r' && Peek() == '\n')
            Read();
        return line.ToString();
    }

    public virtual string ReadToEnd()
    {
        StringBuilder text = new StringBuilder();
        for (int c = Read(); c >= 0; c = Read())
            text.Append((char)c);
        return text.ToString();
    }

    public virtual Task<string> ReadLineAsync() => Task.FromResult(ReadLine());
    public virtual Task<string> ReadToEndAsync() => Task.FromResult(ReadToEnd());
    public virtual ValueTask<string> ReadLineAsync(CancellationToken cancellationToken) => new(Task.Immediately(ReadLine, cancellationToken));
    public virtual Task<string> ReadToEndAsync(CancellationToken cancellationToken) => Task.Immediately(ReadToEnd, cancellationToken);
}

public class StringReader : TextReader
{
    private string _text;
    private int _position;

    public StringReader(string s) => _text = s ?? throw new ArgumentNullException(nameof(s));

    public override int Peek()
    {
        if (_text == null)
            throw new ObjectDisposedException(null, "Cannot read from a closed TextReader.");
        return _position < _text.Length ? _text[_position] : -1;
    }

    public override int Read() => Peek() < 0 ? -1 : _text[_position++];
    protected override void Dispose(bool disposing) => _text = null;
}

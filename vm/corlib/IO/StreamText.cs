// Text over streams of bytes.
using System.Collections.Generic;
using System.Text;
using Hoist;

namespace System.IO;

public class StreamWriter : TextWriter
{
    private const int DefaultBufferSize = 1024;

    private readonly StringBuilder _pending = new StringBuilder();
    private readonly Stream _stream;
    private readonly Encoding _encoding;
    private readonly int _bufferSize;
    private readonly bool _leaveOpen;
    private bool _hasStarted, _isClosed;

    public StreamWriter(Stream stream) : this(stream, null, -1, false) { }
    public StreamWriter(Stream stream, Encoding encoding) : this(stream, encoding, -1, false) { }
    public StreamWriter(Stream stream, Encoding encoding, int bufferSize) : this(stream, encoding, bufferSize, false) { }

    public StreamWriter(Stream stream, Encoding encoding = null, int bufferSize = -1, bool leaveOpen = false)
    {
        _stream = stream ?? throw new ArgumentNullException(nameof(stream));
        if (!stream.CanWrite)
            Throw.Argument("Stream was not writable.");
        _encoding = encoding ?? Encoding.Default;
        _bufferSize = bufferSize > 0 ? bufferSize : DefaultBufferSize;
        _leaveOpen = leaveOpen;
        _hasStarted = stream.CanSeek && stream.Position > 0;
    }

    public virtual bool AutoFlush { get; set; }
    public virtual Stream BaseStream => _stream;
    public override Encoding Encoding => _encoding;

    private StringBuilder Pending =>
        _isClosed ? throw new ObjectDisposedException(GetType().Name, "Cannot write to a closed TextWriter.") : _pending;

    public override void Write(char value) => Wrote(Pending.Append(value));
    public override void Write(string value) => Wrote(Pending.Append(value));

    private void Wrote(StringBuilder pending)
    {
        if ((AutoFlush || pending.Length >= _bufferSize) && pending.Length > 0 && !char.IsHighSurrogate(pending[pending.Length - 1]))
            Send();
    }

    private void Send()
    {
        byte[] bytes = _encoding.GetBytes(Pending.ToString());
        if (!_hasStarted)
            bytes = [.. _encoding.GetPreamble(), .. bytes];
        _hasStarted = true;
        _pending.Clear();
        _stream.Write(bytes, 0, bytes.Length);
    }

    public override void Flush()
    {
        Send();
        _stream.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        if (_isClosed)
            return;
        if (_pending.Length > 0 || _stream.CanWrite)
            Flush();
        _isClosed = true;
        if (!_leaveOpen)
            _stream.Close();
    }
}

public class StreamReader : TextReader
{
    private const int ChunkSize = 4096;

    private readonly Stream _stream;
    private readonly Encoding _encoding;
    private readonly bool _leaveOpen;
    private string _text = "";
    private int _position;
    private bool _hasStarted;

    public StreamReader(Stream stream) : this(stream, null, true, -1, false) { }
    public StreamReader(Stream stream, Encoding encoding) : this(stream, encoding, true, -1, false) { }

    public StreamReader(Stream stream, Encoding encoding = null, bool detectEncodingFromByteOrderMarks = true,
        int bufferSize = -1, bool leaveOpen = false)
    {
        _stream = stream ?? throw new ArgumentNullException(nameof(stream));
        if (!stream.CanRead)
            Throw.Argument("Stream was not readable.");
        _encoding = encoding ?? Encoding.UTF8;
        _leaveOpen = leaveOpen;
    }

    public virtual Stream BaseStream => _stream;
    public bool EndOfStream => Peek() < 0;

    public override int Peek()
    {
        if (_text == null)
            throw new ObjectDisposedException(GetType().Name, "Cannot read from a closed TextReader.");
        if (_position == _text.Length)
            Refill();
        return _position < _text.Length ? _text[_position] : -1;
    }

    public override int Read() => Peek() < 0 ? -1 : _text[_position++];

    // Reads on until the bytes are sure to end with a whole character: to an ASCII one in UTF-8, else to the end.
    private void Refill()
    {
        List<byte> bytes = new List<byte>();
        byte[] chunk = new byte[ChunkSize];
        for (int count; (count = _stream.Read(chunk, 0, chunk.Length)) > 0;)
        {
            bytes.AddRange(chunk.AsSpan(0, count).ToArray());
            if (_encoding is UTF8Encoding && chunk[count - 1] < 0x80)
                break;
        }
        _text = _encoding.GetString(bytes.ToArray());
        _position = !_hasStarted && _text.StartsWith('\uFEFF') ? 1 : 0;
        _hasStarted = true;
    }

    protected override void Dispose(bool disposing)
    {
        _text = null;
        if (!_leaveOpen)
            _stream.Close();
    }
}

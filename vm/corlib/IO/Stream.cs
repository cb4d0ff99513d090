// Streams of bytes. There are no files, so the only ones are in memory and on the console.
using System.Threading;
using System.Threading.Tasks;
using Hoist;

namespace System.IO;

public enum SeekOrigin { Begin, Current, End }

public abstract class Stream : MarshalByRefObject, IDisposable, IAsyncDisposable
{
    public abstract bool CanRead { get; }
    public abstract bool CanSeek { get; }
    public abstract bool CanWrite { get; }
    public abstract long Length { get; }
    public abstract long Position { get; set; }

    public abstract void Flush();
    public abstract int Read(byte[] buffer, int offset, int count);
    public abstract void Write(byte[] buffer, int offset, int count);
    public abstract long Seek(long offset, SeekOrigin origin);
    public abstract void SetLength(long value);

    public virtual void Close() => Dispose(true);
    public void Dispose() => Close();
    protected virtual void Dispose(bool disposing) { }

    public virtual ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }

    public virtual int Read(Span<byte> buffer)
    {
        byte[] bytes = new byte[buffer.Length];
        int count = Read(bytes, 0, bytes.Length);
        bytes.AsSpan(0, count).CopyTo(buffer);
        return count;
    }

    public virtual int ReadByte()
    {
        byte[] one = new byte[1];
        return Read(one, 0, 1) == 0 ? -1 : one[0];
    }

    public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);
    public virtual void WriteByte(byte value) => Write([value], 0, 1);

    public void CopyTo(Stream destination) => CopyTo(destination, 4096);

    public virtual void CopyTo(Stream destination, int bufferSize)
    {
        Throw.IfNull(destination, nameof(destination));
        Throw.IfNegativeOrZero(bufferSize, nameof(bufferSize));
        byte[] bytes = new byte[bufferSize];
        for (int count; (count = Read(bytes, 0, bytes.Length)) > 0;)
            destination.Write(bytes, 0, count);
    }

    public void ReadExactly(byte[] buffer, int offset, int count) => ReadExactly(buffer.AsSpan(offset, count));

    public void ReadExactly(Span<byte> buffer)
    {
        for (int count; !buffer.IsEmpty; buffer = buffer.Slice(count))
        {
            if ((count = Read(buffer)) == 0)
                throw new EndOfStreamException("Unable to read beyond the end of the stream.");
        }
    }

    public Task FlushAsync() => FlushAsync(default);
    public virtual Task FlushAsync(CancellationToken cancellationToken) => Task.Immediately(Flush, cancellationToken);
    public Task CopyToAsync(Stream destination) => CopyToAsync(destination, default);
    public Task CopyToAsync(Stream destination, CancellationToken cancellationToken) => Task.Immediately(() => CopyTo(destination), cancellationToken);
    public Task<int> ReadAsync(byte[] buffer, int offset, int count) => ReadAsync(buffer, offset, count, default);
    public virtual Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Task.Immediately(() => Read(buffer, offset, count), cancellationToken);
    public virtual ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(Task.Immediately(() => Read(buffer.Span), cancellationToken));
    public Task WriteAsync(byte[] buffer, int offset, int count) => WriteAsync(buffer, offset, count, default);
    public virtual Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Task.Immediately(() => Write(buffer, offset, count), cancellationToken);
    public virtual ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(Task.Immediately(() => Write(buffer.Span), cancellationToken));

    protected static void ValidateBufferArguments(byte[] buffer, int offset, int count)
    {
        Throw.IfNull(buffer, nameof(buffer));
        if (offset < 0)
            Throw.NeedNonNegative(nameof(offset));
        if (!Runs.InRange(offset, count, buffer.Length))
        {
            Throw.OutOfRange(nameof(count), "Offset and length were out of bounds for the array or count is greater than " +
                "the number of elements from index to the end of the source collection.");
        }
    }
}

public class MemoryStream : Stream
{
    private readonly bool _canGrow, _isWritable = true;
    private byte[] _bytes;
    private int _length, _position;
    private bool _isClosed;

    public MemoryStream() : this(0) { }
    public MemoryStream(byte[] buffer) : this(buffer, true) { }

    public MemoryStream(int capacity)
    {
        Throw.IfNegative(capacity, nameof(capacity));
        _bytes = new byte[capacity];
        _canGrow = true;
    }

    public MemoryStream(byte[] buffer, bool writable)
    {
        _bytes = buffer ?? throw new ArgumentNullException(nameof(buffer));
        _length = buffer.Length;
        _isWritable = writable;
    }

    private MemoryStream Open => _isClosed ? throw new ObjectDisposedException(null, "Cannot access a closed Stream.") : this;

    public override bool CanRead => !_isClosed;
    public override bool CanSeek => !_isClosed;
    public override bool CanWrite => !_isClosed && _isWritable;
    public override long Length => Open._length;

    public override long Position
    {
        get => Open._position;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            Seek(value, SeekOrigin.Begin);
        }
    }

    public override long Seek(long offset, SeekOrigin loc)
    {
        long position = offset + (loc == SeekOrigin.Begin ? 0 : loc == SeekOrigin.Current ? _position : _length);
        if (position < 0)
            throw new IOException("An attempt was made to move the position before the beginning of the stream.");
        return Open._position = checked((int)position);
    }

    public override void SetLength(long value)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(value);
        Resize(checked((int)value));
        _position = Math.Min(_position, _length);
    }

    private void Resize(int length)
    {
        if (!Open._isWritable)
            Throw.NotSupported("Stream does not support writing.");
        if (length > _bytes.Length && !_canGrow)
            Throw.NotSupported("Memory stream is not expandable.");
        if (length > _bytes.Length)
            Array.Resize(ref _bytes, Math.Max(Math.Max(length, 256), 2 * _bytes.Length));
        else if (length > _length)
            Array.Clear(_bytes, _length, length - _length);
        _length = length;
    }

    public override int Read(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        count = Math.Clamp(Open._length - _position, 0, count);
        if (count > 0)
            Array.Copy(_bytes, _position, buffer, offset, count);
        _position += count;
        return count;
    }

    public override void Write(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        Resize(Math.Max(_length, checked(_position + count)));
        Array.Copy(buffer, offset, _bytes, _position, count);
        _position += count;
    }

    public override void Flush() { }
    public virtual byte[] ToArray() => _bytes.AsSpan(0, _length).ToArray();
    public virtual void WriteTo(Stream stream) => Check.NotNull(stream, nameof(stream)).Write(_bytes, 0, Open._length);
    protected override void Dispose(bool disposing) => _isClosed = true;
}

internal sealed class ConsoleStream(int stream) : Stream
{
    internal const int Input = 0;

    public override bool CanRead => stream == Input;
    public override bool CanWrite => stream != Input;
    public override bool CanSeek => false;
    public override long Length => throw CannotSeek();
    public override long Position { get => throw CannotSeek(); set => throw CannotSeek(); }

    private static Exception CannotSeek() => new NotSupportedException("Stream does not support seeking.");

    public override long Seek(long offset, SeekOrigin origin) => throw CannotSeek();
    public override void SetLength(long value) => throw CannotSeek();
    public override void Flush() => Output.Flush();

    public override int Read(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        if (!CanRead)
            Throw.NotSupported("Stream does not support reading.");
        Output.Flush();
        return count == 0 ? 0 : Native.ReadBytes(ref buffer[offset], count);
    }

    public override void Write(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        if (!CanWrite)
            Throw.NotSupported("Stream does not support writing.");
        if (count > 0)
            Native.WriteBytes(stream, ref buffer[offset], count);
    }
}

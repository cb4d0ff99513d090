// Queues between asynchronous producers and consumers.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Hoist;

namespace System.Threading.Channels;

[DefinedIn(Channel.Library)]
public enum BoundedChannelFullMode { Wait, DropNewest, DropOldest, DropWrite }

// These are promises and permissions, of which one processor needs none.
[DefinedIn(Channel.Library)]
public abstract class ChannelOptions
{
    public bool SingleReader { get; set; }
    public bool SingleWriter { get; set; }
    public bool AllowSynchronousContinuations { get; set; }
}

[DefinedIn(Channel.Library)]
public sealed class UnboundedChannelOptions : ChannelOptions { }

[DefinedIn(Channel.Library)]
public sealed class BoundedChannelOptions(int capacity) : ChannelOptions
{
    public int Capacity { get; set => field = value >= 0 ? value : throw Errors.OutOfRange(nameof(value)); } =
        capacity >= 0 ? capacity : throw Errors.OutOfRange(nameof(capacity));
    public BoundedChannelFullMode FullMode { get; set; }
}

[DefinedIn(Channel.Library)]
public class ChannelClosedException : InvalidOperationException
{
    public ChannelClosedException() : this(null, null) { }
    public ChannelClosedException(string message) : this(message, null) { }
    public ChannelClosedException(Exception innerException) : this(null, innerException) { }
    public ChannelClosedException(string message, Exception innerException) : base(message ?? "The channel has been closed.", innerException) { }
}

[DefinedIn(Library)]
public static class Channel
{
    internal const string Library = "System.Threading.Channels";

    public static Channel<T> CreateUnbounded<T>() => CreateBounded<T>(int.MaxValue);
    public static Channel<T> CreateUnbounded<T>(UnboundedChannelOptions options) => options == null ? throw Errors.Null(nameof(options)) : CreateUnbounded<T>();
    public static Channel<T> CreateBounded<T>(int capacity) => CreateBounded<T>(new BoundedChannelOptions(capacity));
    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options) => CreateBounded<T>(options, null);
    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options, Action<T> itemDropped) =>
        new QueueChannel<T>(Check.NotNull(options, nameof(options)).Capacity, options.FullMode, itemDropped);
}

[DefinedIn(Channel.Library)]
public abstract class Channel<TWrite, TRead>
{
    public ChannelReader<TRead> Reader { get; protected set; }
    public ChannelWriter<TWrite> Writer { get; protected set; }

    public static implicit operator ChannelReader<TRead>(Channel<TWrite, TRead> channel) => channel.Reader;
    public static implicit operator ChannelWriter<TWrite>(Channel<TWrite, TRead> channel) => channel.Writer;
}

[DefinedIn(Channel.Library)]
public abstract class Channel<T> : Channel<T, T> { }

[DefinedIn(Channel.Library)]
public abstract class ChannelReader<T>
{
    public virtual Task Completion => Task.Promise<Nothing>(default);
    public virtual bool CanCount => false;
    public virtual bool CanPeek => false;
    public virtual int Count => throw new NotSupportedException();

    public abstract bool TryRead(out T item);
    public abstract ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken = default);

    public virtual bool TryPeek(out T item)
    {
        item = default;
        return false;
    }

    public virtual async ValueTask<T> ReadAsync(CancellationToken cancellationToken = default)
    {
        while (await WaitToReadAsync(cancellationToken).ConfigureAwait(false))
            if (TryRead(out T item))
                return item;
        throw new ChannelClosedException();
    }

    public virtual async IAsyncEnumerable<T> ReadAllAsync([EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        while (await WaitToReadAsync(cancellationToken).ConfigureAwait(false))
            while (TryRead(out T item))
                yield return item;
    }
}

[DefinedIn(Channel.Library)]
public abstract class ChannelWriter<T>
{
    public abstract bool TryWrite(T item);
    public abstract ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken = default);
    public virtual bool TryComplete(Exception error = null) => false;

    public void Complete(Exception error = null)
    {
        if (!TryComplete(error))
            throw new ChannelClosedException();
    }

    public virtual async ValueTask WriteAsync(T item, CancellationToken cancellationToken = default)
    {
        while (await WaitToWriteAsync(cancellationToken).ConfigureAwait(false))
            if (TryWrite(item))
                return;
        throw new ChannelClosedException();
    }
}

internal sealed class QueueChannel<T> : Channel<T>
{
    public QueueChannel(int capacity, BoundedChannelFullMode mode, Action<T> dropped)
    {
        var writer = new QueueWriter(capacity, mode, dropped);
        (Reader, Writer) = (new QueueReader(writer), writer);
    }

    private static void Answer(Queue<Task<bool>> waiters, bool answer, Exception error = null)
    {
        while (waiters.TryDequeue(out Task<bool> waiter))
            _ = error == null ? waiter.TrySetResult(answer) : waiter.TryFail(error);
    }

    // It holds the state. Its queues may have waiters that were cancelled, which are passed over.
    private sealed class QueueWriter(int capacity, BoundedChannelFullMode mode, Action<T> dropped) : ChannelWriter<T>
    {
        public readonly Queue<T> Items = new();
        public readonly Queue<Task<T>> Readers = new();
        public readonly Queue<Task<bool>> AwaitingItems = new();
        public readonly Task<Nothing> Completion = Task.Promise<Nothing>(default);
        public bool IsClosed;
        private readonly Queue<(T Item, Task<Nothing> Turn)> writers = new();
        private readonly Queue<Task<bool>> awaitingRoom = new();
        private Exception failure;

        public bool HasItems => Items.Count > 0 || HasWriter;
        public Exception Closed => failure as OperationCanceledException ?? (Exception)new ChannelClosedException(failure);
        public ValueTask<bool> Ended => failure == null ? new(false) : ValueTask.FromException<bool>(failure);

        private bool HasWriter
        {
            get
            {
                while (writers.TryPeek(out var first) && first.Turn.IsCompleted)
                    writers.Dequeue();
                return writers.Count > 0;
            }
        }

        public bool TryTake(out T item)
        {
            if (HasWriter)
            {
                var (waiting, turn) = writers.Dequeue();
                Items.Enqueue(waiting);
                turn.TrySetResult(default);
            }
            if (!Items.TryDequeue(out item))
                return false;
            if (Items.Count < capacity)
                Answer(awaitingRoom, true);
            FinishIfDrained();
            return true;
        }

        public void ReaderArrived() => Answer(awaitingRoom, true);

        private void FinishIfDrained()
        {
            if (IsClosed && Items.Count == 0)
                _ = failure == null ? Completion.TrySetResult(default) : Completion.TryFail(failure);
        }

        public override bool TryWrite(T item)
        {
            if (IsClosed)
                return false;
            while (Readers.TryDequeue(out Task<T> reader))
                if (reader.TrySetResult(item))
                    return true;
            if (Items.Count >= capacity)
                return TryDrop(item);
            Items.Enqueue(item);
            Answer(AwaitingItems, true);
            return true;
        }

        private bool TryDrop(T item)
        {
            if (mode == BoundedChannelFullMode.Wait)
                return false;
            if (mode == BoundedChannelFullMode.DropOldest)
            {
                Items.Enqueue(item);
                item = Items.Dequeue();
            }
            else if (mode == BoundedChannelFullMode.DropNewest && capacity > 0)
            {
                item = Interlocked.Exchange(ref Items.Newest, item);
            }
            dropped?.Invoke(item);
            return true;
        }

        public override ValueTask WriteAsync(T item, CancellationToken cancellationToken)
        {
            if (cancellationToken.IsCancellationRequested)
                return ValueTask.FromCanceled(cancellationToken);
            if (TryWrite(item))
                return default;
            if (IsClosed)
                return ValueTask.FromException(Closed);
            Task<Nothing> turn = Task.Promise<Nothing>(cancellationToken);
            writers.Enqueue((item, turn));
            Answer(AwaitingItems, true);
            return new(turn);
        }

        public override ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken) =>
            cancellationToken.IsCancellationRequested ? ValueTask.FromCanceled<bool>(cancellationToken)
            : IsClosed ? Ended
            : Items.Count < capacity || Readers.Count > 0 || mode != BoundedChannelFullMode.Wait ? new(true)
            : new(Task.Join(awaitingRoom, cancellationToken));

        public override bool TryComplete(Exception error)
        {
            if (IsClosed)
                return false;
            (IsClosed, failure) = (true, error);
            FinishIfDrained();
            while (Readers.TryDequeue(out Task<T> reader))
                reader.TryFail(Closed);
            while (writers.TryDequeue(out var writer))
                writer.Turn.TryFail(Closed);
            Answer(AwaitingItems, false, error);
            Answer(awaitingRoom, false, error);
            return true;
        }
    }

    private sealed class QueueReader(QueueWriter queue) : ChannelReader<T>
    {
        public override Task Completion => queue.Completion;
        public override bool CanCount => true;
        public override bool CanPeek => true;
        public override int Count => queue.Items.Count;
        public override bool TryRead(out T item) => queue.TryTake(out item);
        public override bool TryPeek(out T item) => queue.Items.TryPeek(out item);

        public override ValueTask<T> ReadAsync(CancellationToken cancellationToken)
        {
            if (cancellationToken.IsCancellationRequested)
                return ValueTask.FromCanceled<T>(cancellationToken);
            if (TryRead(out T item))
                return new(item);
            if (queue.IsClosed)
                return ValueTask.FromException<T>(queue.Closed);
            queue.ReaderArrived();
            return new(Task.Join(queue.Readers, cancellationToken));
        }

        public override ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken) =>
            cancellationToken.IsCancellationRequested ? ValueTask.FromCanceled<bool>(cancellationToken)
            : queue.HasItems ? new(true) : queue.IsClosed ? queue.Ended : new(Task.Join(queue.AwaitingItems, cancellationToken));
    }
}

// The interfaces, options and exceptions of asynchronous code.
using System.Threading;
using System.Threading.Tasks;
using Hoist;

namespace System
{
    public delegate void AsyncCallback(IAsyncResult ar);

    public interface IAsyncResult
    {
        bool IsCompleted { get; }
        WaitHandle AsyncWaitHandle { get; }
        object AsyncState { get; }
        bool CompletedSynchronously { get; }
    }

    public interface IAsyncDisposable
    {
        ValueTask DisposeAsync();
    }

    public interface IProgress<in T>
    {
        void Report(T value);
    }

    public class Progress<T> : IProgress<T>
    {
        private readonly SynchronizationContext context = SynchronizationContext.Current ?? new SynchronizationContext();
        private readonly Action<T> handler;

        public Progress() { }
        public Progress(Action<T> handler) => this.handler = Check.NotNull(handler, nameof(handler));
        public event EventHandler<T> ProgressChanged;
        void IProgress<T>.Report(T value) => OnReport(value);
        protected virtual void OnReport(T value) => context.Post(_ => Deliver(value), null);

        private void Deliver(T value)
        {
            handler?.Invoke(value);
            ProgressChanged?.Invoke(this, value);
        }
    }

    public class OperationCanceledException : SystemException
    {
        public OperationCanceledException() : this(null, null, default) { }
        public OperationCanceledException(string message) : this(message, null, default) { }
        public OperationCanceledException(string message, Exception innerException) : this(message, innerException, default) { }
        public OperationCanceledException(CancellationToken token) : this(null, null, token) { }
        public OperationCanceledException(string message, CancellationToken token) : this(message, null, token) { }

        public OperationCanceledException(string message, Exception innerException, CancellationToken token)
            : base(message ?? "The operation was canceled.", innerException)
        {
            CancellationToken = token;
            SetCode(0x8013153B);
        }

        public CancellationToken CancellationToken { get; }
    }
}

namespace System.Collections.Generic
{
    public interface IAsyncEnumerable<out T>
    {
        IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken = default);
    }

    public interface IAsyncEnumerator<out T> : IAsyncDisposable
    {
        ValueTask<bool> MoveNextAsync();
        T Current { get; }
    }
}

namespace System.Threading.Tasks
{
    public enum TaskStatus { Created, WaitingForActivation, WaitingToRun, Running, WaitingForChildrenToComplete, RanToCompletion,
        Canceled, Faulted }

    [Flags]
    public enum TaskCreationOptions { None = 0, PreferFairness = 1, LongRunning = 2, AttachedToParent = 4, DenyChildAttach = 8,
        HideScheduler = 16, RunContinuationsAsynchronously = 64 }

    [Flags]
    public enum TaskContinuationOptions
    {
        None = 0,
        PreferFairness = 1,
        LongRunning = 2,
        AttachedToParent = 4,
        DenyChildAttach = 8,
        HideScheduler = 16,
        LazyCancellation = 32,
        RunContinuationsAsynchronously = 64,
        NotOnRanToCompletion = 0x10000,
        NotOnFaulted = 0x20000,
        OnlyOnCanceled = 0x30000,
        NotOnCanceled = 0x40000,
        OnlyOnFaulted = 0x50000,
        OnlyOnRanToCompletion = 0x60000,
        ExecuteSynchronously = 0x80000,
    }

    public class TaskCanceledException : OperationCanceledException
    {
        private const string DefaultMessage = "A task was canceled.";

        public TaskCanceledException() : base(DefaultMessage) { }
        public TaskCanceledException(string message) : base(message) { }
        public TaskCanceledException(string message, Exception innerException) : base(message, innerException) { }
        public TaskCanceledException(string message, Exception innerException, CancellationToken token)
            : base(message, innerException, token) { }
        public TaskCanceledException(Task task) : base(DefaultMessage, task == null ? default : task.Token) => Task = task;
        public Task Task { get; }
    }
}

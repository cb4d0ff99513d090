using System.Runtime.CompilerServices;
class Gate : INotifyCompletion
{
    Action next;
    public Gate GetAwaiter() => this;
    public bool IsCompleted => false;
    public void OnCompleted(Action action) => next = action;
    public string GetResult() => "opened";
    public void Open() { var run = next; next = null; run(); }
}
[AsyncMethodBuilder(typeof(JobBuilder<>))]
class Job<T> { public T Value; public Exception Error; }
class JobBuilder<T>
{
    public static JobBuilder<T> Create() => new();
    public Job<T> Task { get; } = new();
    IAsyncStateMachine boxed;
    public void Start<M>(ref M machine) where M : IAsyncStateMachine { boxed = machine; boxed.MoveNext(); }
    public void SetStateMachine(IAsyncStateMachine machine) { }
    public void SetResult(T value) => Task.Value = value;
    public void SetException(Exception error) => Task.Error = error;
    public void AwaitOnCompleted<A, M>(ref A awaiter, ref M machine) where A : INotifyCompletion where M : IAsyncStateMachine => awaiter.OnCompleted(boxed.MoveNext);
    public void AwaitUnsafeOnCompleted<A, M>(ref A awaiter, ref M machine) where A : ICriticalNotifyCompletion where M : IAsyncStateMachine => awaiter.OnCompleted(boxed.MoveNext);
}
static class Extensions { public static TaskAwaiter<int> GetAwaiter(this int n) => Task.FromResult(n * 2).GetAwaiter(); }
class Program
{
    static async Job<string> Work(Gate gate) => await gate + await 21 + await gate;
    static async void Fire(Gate gate) { Console.WriteLine("fired"); Console.WriteLine(await gate); }
    static void Main()
    {
        var gate = new Gate();
        var job = Work(gate);
        gate.Open(); Console.WriteLine(job.Value ?? "pending");
        gate.Open(); Console.WriteLine(job.Value);
        Fire(gate); gate.Open();
    }
}

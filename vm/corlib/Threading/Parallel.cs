// Parallel loops. The caller runs the iterations itself; helpers on the pool join in only when it blocks or is preempted.
using System.Collections.Generic;
using Hoist;

namespace System.Threading.Tasks;

[DefinedIn("System.Threading.Tasks.Parallel")]
public class ParallelOptions
{
    private const int DefaultWorkers = 16;

    private int maximum = -1;

    internal int Workers => maximum < 0 ? DefaultWorkers : maximum;

    public CancellationToken CancellationToken { get; set; }

    public int MaxDegreeOfParallelism
    {
        get => maximum;
        set => maximum = value > 0 || value == -1 ? value : throw Errors.OutOfRange(nameof(MaxDegreeOfParallelism));
    }
}

[DefinedIn("System.Threading.Tasks.Parallel")]
public struct ParallelLoopResult
{
    public bool IsCompleted { get; internal set; }
    public long? LowestBreakIteration { get; internal set; }
}

[DefinedIn("System.Threading.Tasks.Parallel")]
public class ParallelLoopState
{
    private readonly ParallelLoop loop;
    internal long Iteration;

    internal ParallelLoopState(ParallelLoop loop) => this.loop = loop;
    public bool IsStopped => loop.Stopped;
    public bool IsExceptional => loop.Errors.Count > 0;
    public long? LowestBreakIteration => loop.LowestBreak;
    public bool ShouldExitCurrentIteration =>
        IsStopped || IsExceptional || loop.Token.IsCancellationRequested || loop.LowestBreak < Iteration;
    public void Stop() => loop.Stopped = true;
    public void Break() => loop.LowestBreak = Math.Min(loop.LowestBreak ?? Iteration, Iteration);
}

internal sealed class ParallelLoop : IWork
{
    public readonly List<Exception> Errors = new List<Exception>();
    public CancellationToken Token;
    public long? LowestBreak;
    public bool Stopped;
    private readonly WaitList finished = new WaitList();
    private Action<ParallelLoopState> worker;
    private int vacancies;
    private int working;

    public bool GoesOn => !Stopped && LowestBreak == null && Errors.Count == 0 && !Token.IsCancellationRequested;

    public ParallelLoopResult Execute(ParallelOptions parallelOptions, Action<ParallelLoopState> work)
    {
        Token = Check.NotNull(parallelOptions, nameof(parallelOptions)).CancellationToken;
        vacancies = parallelOptions.Workers;
        worker = work;
        Run();
        worker = null;
        finished.WaitUntil(() => working == 0, Timeout.Infinite);
        if (Errors.TrueForAll(error => error is OperationCanceledException stop && stop.CancellationToken == Token)) Token.ThrowIfCancellationRequested();
        if (Errors.Count > 0) throw new AggregateException(Errors);
        return new ParallelLoopResult { IsCompleted = GoesOn, LowestBreakIteration = LowestBreak };
    }

    public void Run()
    {
        if (worker == null) return;
        if (--vacancies > 0) Scheduler.Queue(this);
        working++;
        try
        {
            worker(new ParallelLoopState(this));
        }
        catch (Exception error)
        {
            Errors.Add(error);
        }
        working--;
        finished.WakeAll();
    }
}

[DefinedIn("System.Threading.Tasks.Parallel")]
public static partial class Parallel
{
    public static void Invoke(params Action[] actions) => Invoke(new ParallelOptions(), actions);

    // Unlike a loop, this runs every action even after one has failed.
    public static void Invoke(ParallelOptions parallelOptions, params Action[] actions)
    {
        var errors = new List<Exception>();
        ForEach(Check.NotNull(actions, nameof(actions)), parallelOptions, action =>
        {
            try
            {
                action();
            }
            catch (Exception error)
            {
                errors.Add(error);
            }
        });
        if (errors.Count > 0) throw new AggregateException(errors);
    }

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);
    public static ParallelLoopResult For(int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int> body) =>
        Loop(Indices(fromInclusive, toExclusive), fromInclusive, parallelOptions, (index, _) => body((int)index));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);
    public static ParallelLoopResult For(int fromInclusive, int toExclusive, ParallelOptions parallelOptions,
        Action<int, ParallelLoopState> body) =>
        Loop(Indices(fromInclusive, toExclusive), fromInclusive, parallelOptions, (index, state) => body((int)index, state));

    public static ParallelLoopResult For<TLocal>(int fromInclusive, int toExclusive, Func<TLocal> localInit,
        Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), localInit, body, localFinally);
    public static ParallelLoopResult For<TLocal>(int fromInclusive, int toExclusive, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Loop(Indices(fromInclusive, toExclusive), fromInclusive, parallelOptions, localInit, (index, state, local) =>
            body((int)index, state, local), localFinally);

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);
    public static ParallelLoopResult For(long fromInclusive, long toExclusive, ParallelOptions parallelOptions,
        Action<long> body) =>
        Loop(Indices(fromInclusive, toExclusive), fromInclusive, parallelOptions, (index, _) => body(index));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);
    public static ParallelLoopResult For(long fromInclusive, long toExclusive, ParallelOptions parallelOptions,
        Action<long, ParallelLoopState> body) =>
        Loop(Indices(fromInclusive, toExclusive), fromInclusive, parallelOptions, (index, state) => body(index, state));

    public static ParallelLoopResult For<TLocal>(long fromInclusive, long toExclusive, Func<TLocal> localInit,
        Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), localInit, body, localFinally);
    public static ParallelLoopResult For<TLocal>(long fromInclusive, long toExclusive, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Loop(Indices(fromInclusive, toExclusive), fromInclusive, parallelOptions, localInit, (index, state, local) =>
            body(index, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) =>
        ForEach(source, new ParallelOptions(), body);
    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Action<TSource> body) =>
        Loop(source, 0, parallelOptions, (item, _) => body(item));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach(source, new ParallelOptions(), body);
    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState> body) =>
        Loop(source, 0, parallelOptions, body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source,
        Action<TSource, ParallelLoopState, long> body) =>
        ForEach(source, new ParallelOptions(), body);
    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState, long> body) =>
        Loop(source, 0, parallelOptions, (item, state) => body(item, state, state.Iteration));

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, new ParallelOptions(), localInit, body, localFinally);
    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Loop(source, 0, parallelOptions, localInit, body, localFinally);

    private static IEnumerable<long> Indices(long from, long to)
    {
        for (long index = from; index < to; index++) yield return index;
    }

    private static ParallelLoopResult Loop<T>(IEnumerable<T> source, long next, ParallelOptions options,
        Action<T, ParallelLoopState> body) =>
        Loop(source, next, options, () => 0, (item, state, none) =>
        {
            body(item, state);
            return none;
        }, _ => { });

    private static ParallelLoopResult Loop<T, TLocal>(IEnumerable<T> source, long next, ParallelOptions options,
        Func<TLocal> begin,
        Func<T, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> end)
    {
        var loop = new ParallelLoop();
        var turn = new Lock(); // the source may be the user's, and block
        using IEnumerator<T> items = Check.NotNull(source, nameof(source)).GetEnumerator();
        return loop.Execute(options, state =>
        {
            TLocal local = begin();
            try
            {
                while (TryTake(state, out T item)) local = body(item, state, local);
            }
            finally
            {
                end(local);
            }
        });

        bool TryTake(ParallelLoopState state, out T item)
        {
            using (turn.EnterScope())
            {
                bool found = loop.GoesOn && items.MoveNext();
                item = found ? items.Current : default;
                state.Iteration = next++;
                return found;
            }
        }
    }
}

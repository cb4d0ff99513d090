// Dispatch, initializers, filters and the async machinery.
using System.Runtime.CompilerServices;
using System.Threading.Tasks.Sources;

interface IShape<TSelf> where TSelf : IShape<TSelf>
{
    static abstract TSelf Unit { get; }
    static abstract TSelf operator +(TSelf a, TSelf b);
    static virtual string Kind<T>() => "shape of " + typeof(T).Name;
    string Describe() => "default " + this;
}
record struct Length(int Metres) : IShape<Length>
{
    public static Length Unit => new(1);
    public static Length operator +(Length a, Length b) => new(a.Metres + b.Metres);
}
record Area(int Size) : IShape<Area>
{
    public static Area Unit => new(2);
    public static Area operator +(Area a, Area b) => a with { Size = a.Size + b.Size };
    public static string Kind<T>() => "area";
    string IShape<Area>.Describe() => "own " + Size;
}
record Room(int Size, string Name) : Area(Size) { public required int Doors { get; init; } }
class Visitor { public virtual string Visit<T>(T item) => "base " + item; public virtual Visitor Copy() => new(); }
class Deep : Visitor { public override string Visit<T>(T item) => typeof(T).Name + base.Visit((item, 1)); public override Deep Copy() => new(); }
interface ISource<out T> { T Get(); }
interface ISink<in T> { string Put(T item); }
class Both : ISource<string>, ISink<object> { public string Get() => "got"; public string Put(object item) => "put " + item; }
class Eager { public static int Value = 1; static Eager() => Console.WriteLine("eager"); public static void Touch() { } }
class Broken { public static int Value = int.Parse("x"); static Broken() { } }
class PerType<T> { public static readonly string Name = typeof(T).Name; [ThreadStatic] public static int Count; }
class Events { public event Action<int> Changed; public void Raise(int n) => Changed?.Invoke(n); public int Kept { get; set => field = value * 2; } volatile int flag; public int Flag => ++flag; }
interface ICounter { int Next(); }
ref struct Cursor(ref int target) : ICounter, IDisposable
{
    ref int position = ref target;
    public int Next() => ++position;
    public void Dispose() => position = -position;
}
class Source : IValueTaskSource<int>
{
    ManualResetValueTaskSourceCore<int> core;
    public ValueTask<int> Start() { core.Reset(); return new(this, core.Version); }
    public void Finish(int n) => core.SetResult(n);
    public int GetResult(short token) => core.GetResult(token);
    public ValueTaskSourceStatus GetStatus(short token) => core.GetStatus(token);
    public void OnCompleted(Action<object> next, object state, short token, ValueTaskSourceOnCompletedFlags flags) => core.OnCompleted(next, state, token, flags);
}
class Resource : IAsyncDisposable { public async ValueTask DisposeAsync() { await Task.Yield(); Console.WriteLine("disposed"); } }
static class Extensions
{
    extension(string text) { public int Twice => text.Length * 2; public static string Blank => "_"; }
    public static string Shout(this string text) => text + "!";
    [ModuleInitializer] internal static void Start() => Console.WriteLine("module");
}

static class Program
{
    static string Double<T>() where T : IShape<T> { Func<string> kind = T.Kind<int>; return (T.Unit + T.Unit).Describe() + " " + kind(); }
    static int Twice<T>(T counter) where T : ICounter, IDisposable, allows ref struct { using (counter) return counter.Next() + counter.Next(); }
    static string Test<T>(T item) where T : allows ref struct => item is null ? "null" : typeof(T).Name;
    static bool Log(string text, bool answer) { Console.WriteLine(text); return answer; }
    static T Make<T>() where T : new() => new();
    static string Maybe<T>(T item) => item?.ToString() ?? "none";

    static async IAsyncEnumerable<int> Numbers([EnumeratorCancellation] CancellationToken token = default)
    {
        await using var resource = new Resource();
        for (int i = 0; ; i++) { await Task.Delay(1, token); yield return i; }
    }

    static void Filters()
    {
        int seen = 0;
        try
        {
            try { try { throw new ArgumentException("a"); } finally { Console.WriteLine("finally " + seen); } }
            catch (Exception) when (Log("first " + seen++, false)) { }
            catch (Exception) when (Broken.Value > 0) { }
        }
        catch (ArgumentException e) when (Log("second " + e.Message + seen++, true)) { Console.WriteLine("caught " + seen); }
        try { Console.WriteLine(Broken.Value); } catch (TypeInitializationException e) { Console.WriteLine(e.Message + e.InnerException.GetType()); }
    }

    static async Task Main()
    {
        Console.WriteLine(Double<Length>() + "; " + Double<Area>());
        Area room = new Room(3, "hall") { Doors = 2 };
        Console.WriteLine($"{room with { Size = 4 }} {room == room with { }} {room.Equals(new Area(3))}");
        Visitor visitor = new Deep();
        Func<long, string> visit = visitor.Copy().Visit;
        Console.WriteLine(visitor.Visit("s") + visit(2));
        ISource<object> source = new Both();
        ISink<string> sink = new Both();
        Func<string, object> varied = new Func<object, string>(new Both().Put);
        Func<string> shout = "hey".Shout;
        Console.WriteLine($"{source.Get()} {sink.Put("x")} {varied("y")} {shout()} {"abc".Twice} {string.Blank}");
        int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
        var cube = new string[2, 1, 2];
        cube[1, 0, 1] += "c";
        grid[1, 2] *= 2;
        Console.WriteLine($"{grid.Cast<int>().Sum()} {cube[1, 0, 1]} {cube.Rank} {grid.GetUpperBound(1)}");
        try { ((object[,,])cube)[0, 0, 0] = 1; } catch (ArrayTypeMismatchException) { Console.WriteLine("mismatch"); }
        Console.WriteLine("before");
        Eager.Touch();
        Console.WriteLine(PerType<int>.Name + PerType<string>.Name + ++PerType<int>.Count);
        Filters();
        var events = new Events { Kept = 2 };
        Action<int> print = Console.WriteLine;
        events.Changed += print; events.Changed += print; events.Changed -= print;
        events?.Kept = 4;
        lock (events) events.Raise(events.Kept + events.Flag);
        lock (new Lock()) Console.WriteLine("locked");
        int position = 0;
        Console.WriteLine($"{Twice(new Cursor(ref position))} {position} {Test(1)} {Test("s")} {Test<string>(null)} {Test(new Span<int>())}");
        Console.WriteLine($"{Make<Length>()} {Make<Both>().Get()} {Maybe<int?>(null)} {Maybe(3)} {new { A = 1, B = "b" }}");
        object pair = (1, "two");
        Console.WriteLine(pair is (1, string word) ? word : "no");
        FormattableString formattable = $"{1,4:X2}|{2.5}";
        Console.WriteLine(formattable.Format + formattable);
        await foreach (int n in Numbers().WithCancellation(default).ConfigureAwait(false)) if (n == 2) break; else Console.WriteLine(n);
        var pending = new Source();
        async Task<int> Wait() => await pending.Start() + await pending.Start();
        Task<int> waiting = Wait();
        pending.Finish(20); pending.Finish(22);
        Console.WriteLine(await waiting);
        try { await Task.FromException(new IOException("io")); } catch (IOException e) { await Task.Yield(); Console.WriteLine(e.Message); } finally { await Task.Yield(); }
        try { Console.WriteLine(position switch { 5 => 1 }); } catch (SwitchExpressionException e) { Console.WriteLine(e.UnmatchedValue); }
        var defaulted = (int a = 3, params int[] rest) => a + rest.Length;
        Console.WriteLine(defaulted() + defaulted(1, 2, 3));
    }
}

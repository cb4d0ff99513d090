struct Counter : IStep
{
    public int Value;
    public void Step() => Value++;
    public readonly int Peek() { Step(); return Value; }
    public override string ToString() => (++Value).ToString() + base.ToString();
    public void Reset() => this = default;
}
interface IStep { void Step(); }
struct Wrapper { public Counter Inner; public Wrapper(int x) : this() { Inner.Value = x; } }
class Holder
{
    public readonly Counter Frozen;
    public Counter Free;
    public static readonly Wrapper Shared = new Wrapper(5);
    public Counter Property { get; set; }
    public Holder() { Frozen.Step(); }
    public ref Counter Ref => ref Free;
    public ref readonly Counter View => ref Free;
}
class Program
{
    static void ByIn(in Counter c) { c.Step(); Console.WriteLine(c.Value); }
    static void Generic<T>(T x, ref T y, T[] z) where T : IStep { x.Step(); y.Step(); z[0].Step(); }
    static void Main()
    {
        var h = new Holder();
        h.Frozen.Step(); h.Free.Step(); h.Property.Step(); h.Ref.Step(); h.View.Step(); Holder.Shared.Inner.Step();
        Console.WriteLine($"{h.Frozen.Value} {h.Free.Value} {h.Property.Value} {Holder.Shared.Inner.Value}");
        ByIn(h.Free);
        Console.WriteLine(h.Free.Peek() + " " + h.Free.ToString() + " " + h.Free.Value);
        var all = new Counter[1]; var grid = new Wrapper[2, 2];
        Generic(h.Free, ref h.Free, all);
        grid[1, 1].Inner.Step(); grid[1, 1].Inner.Value += 4;
        Console.WriteLine(h.Free.Value + " " + all[0].Value + " " + grid[1, 1].Inner.Value);
        IStep boxed = h.Free; boxed.Step(); ((Counter)boxed).Step();
        Console.WriteLine(((Counter)boxed).Value);
        (all[0].Value > 0 ? ref all[0] : ref h.Free).Reset();
        Console.WriteLine(all[0].Value + " " + h.Free.GetType().Name);
    }
}

var counter = new Counter<string>(1, "label");
counter.Step();
var parts = new Parts(7);
parts.Write(8);
Console.WriteLine($"{counter.Read()} {counter.FromBase()} {counter.Label} {parts.Read()}");

class Base
{
    public readonly Func<int> FromBase;
    public Base(Func<int> read) { Console.WriteLine("base"); FromBase = read; }
}

class Counter<T>(int count, T label, int step = 10) : Base(() => count)
{
    public readonly Action Step = Trace(() => count += step);
    public Func<int> Read { get; } = () => count;
    public T Label => label;
    static Action Trace(Action act) { Console.WriteLine("initializer"); return act; }
}

partial class Parts(int value) { public Func<int> Read = () => value; }
partial class Parts { public Action<int> Write = v => value = v; }

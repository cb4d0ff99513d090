using var = System.Int32;
class record { public int async, await, where, partial, dynamic, value, get, set, init; }
class \u0041b { public const int Größe = 1, 变量 = 2; public int @int; public int get_X; public int Y { get { int value = 3; return value; } } }
class nint { public override string ToString() => "own"; }
class Console2<Console> { public Console Item; public static void Write<T>(T T2) => System.Console.WriteLine(T2); }
class Action { public static void Run(System.Action a) => a(); }
class Program
{
    static int nameof(int x) => x + 1;
    static void Main()
    {
        var v = 'a'; var @var = 2;
        Action.Run(() => Console2<int>.Write(v + " " + @var + Ab.Größe + Ab.变量 + new Ab().Y + new nint() + nameof(v) + new record { await = 1 }.await));
    }
}

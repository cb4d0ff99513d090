class Machine<TState> where TState : struct, Enum
{
    public enum Outcome : long { Stay = 1L << 40, Move }
    [Flags] protected internal enum Options : byte { A = 1, B = 2 }
    public delegate Outcome Step<TInput>(TState from, TInput input, out TState to) where TInput : IComparable;
    public static Outcome Run<TInput>(Step<TInput> step, TInput input) where TInput : IComparable => step(default, input, out _);
    public static readonly Outcome[] All = { Outcome.Stay, Outcome.Move, Outcome.Move, Outcome.Stay };
    public static Dictionary<Outcome, Options?> Table = new() { [Outcome.Move] = Options.A | Options.B };
}
class Program
{
    static void Main()
    {
        var o = Machine<DayOfWeek>.Run((DayOfWeek f, int i, out DayOfWeek t) => { t = f + i; return Machine<DayOfWeek>.Outcome.Move; }, 2);
        Console.WriteLine($"{o} {(long)o} {Machine<DayOfWeek>.Table[o]} {Machine<DayOfWeek>.All[3]} {o.GetType().Name} {Enum.Parse<Machine<DayOfWeek>.Outcome>("Stay") < o}");
    }
}

// Enums as keys, delegates in tables and a fluent generic builder.
using System;
using System.Collections.Generic;
using System.Linq;

public enum State { Ready, Waiting, Dispensing, Refunding }
public enum Input { Deposit, Select, Refund, Remove }

public class Machine<TState, TInput> where TState : struct, Enum where TInput : struct, IConvertible
{
    private readonly Dictionary<Tuple<TState, TInput>, (TState Next, Func<bool> Guard, Action Effect)> table = new();
    public TState Current { get; private set; }
    public event Action<TState, TState> Moved = (from, to) => { };

    public Rule From(TState state) => new Rule(this, state);

    public struct Rule
    {
        readonly Machine<TState, TInput> owner; readonly TState state;
        internal Rule(Machine<TState, TInput> owner, TState state) : this() { this.owner = owner; this.state = state; }
        public Rule On(TInput input, TState next, Func<bool> when = null, Action then = default)
        {
            owner.table[Tuple.Create(state, input)] = (next, when ?? (() => true), then);
            return this;
        }
    }

    public bool Fire(TInput input)
    {
        if (!table.TryGetValue(new(Current, input), out var rule) || !rule.Guard()) return false;
        rule.Effect?.Invoke();
        Moved(Current, Current = rule.Next);
        return true;
    }
}

static class Program
{
    static void Main()
    {
        int stock = 1;
        var machine = new Machine<State, Input>();
        machine.From(State.Ready).On(Input.Deposit, State.Waiting);
        machine.From(State.Waiting).On(Input.Select, State.Dispensing, when: () => stock > 0, then: () => stock--).On(Input.Refund, State.Refunding);
        foreach (var s in Enum.GetValues<State>().Where(s => s >= State.Dispensing)) machine.From(s).On(Input.Remove, default);
        machine.Moved += (a, b) => Console.Write($"{a}>{b:G} ");
        Console.WriteLine(string.Concat("deposit select remove deposit select refund".Split().Select(w => machine.Fire((Input)Enum.Parse(typeof(Input), w, true)) ? '+' : '-')));
    }
}

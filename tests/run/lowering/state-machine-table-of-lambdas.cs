enum State { Idle, Number, Word }
class Program
{
    static readonly Dictionary<Func<char, bool>, State> Classes = new() { [char.IsDigit] = State.Number, [c => char.IsLetter(c) || c == '_'] = State.Word };
    static void Main()
    {
        var tokens = new List<(State Kind, string Text)>();
        var current = "";
        var state = State.Idle;
        var table = new Dictionary<(State, State), Action<char>>();
        foreach (State from in Enum.GetValues<State>())
            foreach (State to in Enum.GetValues<State>())
                table[(from, to)] = (from, to) switch
                {
                    (State.Idle, State.Idle) => delegate { },
                    (State.Word, State.Number) => c => current += c,
                    var (a, b) when a == b => c => current += c,
                    _ => c => { if (from != State.Idle) tokens.Add((from, current)); (current, state) = (c.ToString(), to); },
                };
        foreach (char c in "x1 = 42+foo_bar ") table[(state, Classes.FirstOrDefault(p => p.Key(c)).Value)](c);
        Console.WriteLine(string.Join(" ", from t in tokens group t.Text by t.Kind into g orderby g.Key select $"{g.Key}[{string.Join(",", g)}]"));
    }
}

// Matches by backtracking. The tree becomes a graph of steps, each of which knows the next. Choices still to try
// and the old values of registers share one stack, so the depth of recursion depends only on the pattern.
namespace System.Text.RegularExpressions;

internal enum StepKind { Done, Run, Choose, Mark, Capture, Reference, Anchor, Look, Atomic, EnterLoop, Loop }

internal sealed class Step(StepKind kind, PatternNode node, Step next)
{
    internal readonly StepKind Kind = kind;
    internal readonly PatternNode Node = node;
    internal readonly Step Next = next;
    internal Step Other;        // the other choice, or the body
    internal CharSet Set;       // of a Run, which takes from Least to Most such characters
    internal int Least, Most, Register, Group;
    internal int Direction;     // -1 inside a lookbehind, and for RightToLeft
}

internal sealed class Automaton
{
    internal readonly string[] GroupNames;
    internal readonly Step Start;

    // Register 0 is the length of the log of captures, and each group's holds the place of its latest one there.
    internal int RegisterCount;

    internal Automaton(string pattern, RegexOptions options)
    {
        PatternParser parser = new PatternParser(pattern, options);
        PatternNode root = parser.Parse();
        GroupNames = parser.GroupNames;
        RegisterCount = GroupNames.Length;
        Start = Build(root, new Step(StepKind.Done, null, null), options.HasFlag(RegexOptions.RightToLeft) ? -1 : 1);
    }

    private Step Build(PatternNode node, Step next, int direction)
    {
        PatternNode child = node.Children.Count == 0 ? null : node.Children[0];
        int last = node.Children.Count - 1;
        switch (node.Kind)
        {
            case NodeKind.Set:
                return new Step(StepKind.Run, node, next) { Set = node.Set, Least = 1, Most = 1, Direction = direction };
            case NodeKind.Repeat when child.Kind == NodeKind.Set:
                return new Step(StepKind.Run, node, next) { Set = child.Set, Least = node.Least, Most = node.Most,
                    Direction = direction };
            case NodeKind.Repeat:
                Step loop = new Step(StepKind.Loop, node, next) { Register = NewRegisters(2) };
                loop.Other = Build(child, loop, direction);
                return new Step(StepKind.EnterLoop, node, loop) { Register = loop.Register };
            case NodeKind.Sequence:
                for (int i = 0; i <= last; i++)
                    next = Build(node.Children[direction > 0 ? last - i : i], next, direction);
                return next;
            case NodeKind.Choice:
                Step rest = Build(node.Children[last], next, direction);
                for (int i = last - 1; i >= 0; i--)
                    rest = new Step(StepKind.Choose, node, Build(node.Children[i], next, direction)) { Other = rest };
                return rest;
            case NodeKind.Capture:
                Step close = new Step(StepKind.Capture, node, next) { Register = NewRegisters(1), Group = NumberOf(node) };
                return new Step(StepKind.Mark, node, Build(child, close, direction)) { Register = close.Register };
            case NodeKind.Reference:
                return new Step(StepKind.Reference, node, next) { Group = NumberOf(node), Direction = direction };
            case NodeKind.Anchor:
                return new Step(StepKind.Anchor, node, next) { Set = CharSet.Word() };
            default:
                bool looks = node.Kind == NodeKind.Look;
                Step body = Build(child, new Step(StepKind.Done, null, null), !looks ? direction : node.LooksBehind ? -1 : 1);
                return new Step(looks ? StepKind.Look : StepKind.Atomic, node, next) { Other = body };
        }
    }

    private int NumberOf(PatternNode node) => PatternParser.NumberOf(GroupNames, node.Group);

    private int NewRegisters(int count) => (RegisterCount += count) - count;
}

// Previous is the place in the log, counted from 1, of the group's capture before this one.
internal struct LoggedCapture
{
    internal int Start, Length, Previous;
}

internal sealed class Matcher(Automaton automaton, string text, int origin)
{
    private const int Failed = -1;

    // With no step, an entry restores register `Position` to `Value`. A Run or Loop resumes, and others are choices.
    private struct Entry
    {
        internal Step Step;
        internal int Position, Value;
    }

    internal readonly int[] Registers = new int[automaton.RegisterCount];
    internal LoggedCapture[] Log = [];

    private Entry[] _stack = new Entry[8];
    private int _height;

    // Where a match that starts at `position` ends, or Failed.
    internal int MatchAt(int position) => Follow(automaton.Start, position);

    private int Follow(Step step, int position)
    {
        int floor = _height;
        while (step.Kind != StepKind.Done)
        {
            step = Advance(step, ref position);
            while (step == null)
            {
                if (_height == floor)
                    return Failed;
                step = Retreat(_stack[--_height], out position);
            }
        }
        return position;
    }

    private void Push(Step step, int position, int value)
    {
        if (_height == _stack.Length)
            Array.Resize(ref _stack, 2 * _height);
        _stack[_height++] = new Entry { Step = step, Position = position, Value = value };
    }

    private void Assign(int register, int value)
    {
        Push(null, register, Registers[register]);
        Registers[register] = value;
    }

    // The next step, or null if this one fails.
    private Step Advance(Step step, ref int position)
    {
        switch (step.Kind)
        {
            case StepKind.Run:
                return StartRun(step, ref position);
            case StepKind.Choose:
                Push(step, position, 0);
                return step.Next;
            case StepKind.Mark:
                Assign(step.Register, position);
                return step.Next;
            case StepKind.Capture:
                Record(step.Group, Registers[step.Register], position);
                return step.Next;
            case StepKind.Reference:
                return RepeatsCapture(step, ref position) ? step.Next : null;
            case StepKind.Anchor:
                return IsAt(step, position) ? step.Next : null;
            case StepKind.EnterLoop:
                Assign(step.Register, 0);
                Assign(step.Register + 1, -1);
                return step.Next;
            case StepKind.Loop:
                return ContinueLoop(step, position);
            default:
                int end = MatchOnce(step.Other, position);
                position = step.Kind == StepKind.Atomic ? end : position;
                return end == Failed == step.Node.IsNegative ? step.Next : null;
        }
    }

    private Step Retreat(Entry entry, out int position)
    {
        Step step = entry.Step;
        position = entry.Position;
        if (step == null)
        {
            Registers[entry.Position] = entry.Value;
            return null;
        }
        if (step.Kind == StepKind.Choose)
            return step.Other;
        if (step.Kind == StepKind.Loop)
            return step.Node.IsLazy ? EnterBody(step, position) : step.Next;
        // A lazy run takes one character more, and a greedy one gives one back.
        if (step.Node.IsLazy && !Fits(step, position))
            return null;
        position += step.Node.IsLazy ? step.Direction : -step.Direction;
        if (entry.Value > 1)
            Push(step, position, entry.Value - 1);
        return step.Next;
    }

    private bool Fits(Step step, int position)
    {
        int index = step.Direction > 0 ? position : position - 1;
        return (uint)index < (uint)text.Length && step.Set.Contains(text[index]);
    }

    private Step StartRun(Step step, ref int position)
    {
        int count = 0;
        for (int wanted = step.Node.IsLazy ? step.Least : step.Most; count < wanted && Fits(step, position); count++)
            position += step.Direction;
        if (count < step.Least)
            return null;
        int choices = step.Node.IsLazy ? step.Most - count : count - step.Least;
        if (choices > 0)
            Push(step, position, choices);
        return step.Next;
    }

    // A loop's registers hold its count, and where its latest pass began: a pass that takes nothing is the last.
    private Step ContinueLoop(Step step, int position)
    {
        int count = Registers[step.Register];
        if (count < step.Node.Least)
            return EnterBody(step, position);
        if (count == step.Node.Most || position == Registers[step.Register + 1])
            return step.Next;
        Push(step, position, 0);
        return step.Node.IsLazy ? step.Next : EnterBody(step, position);
    }

    private Step EnterBody(Step loop, int position)
    {
        Assign(loop.Register, Registers[loop.Register] + 1);
        Assign(loop.Register + 1, position);
        return loop.Other;
    }

    // Forgets the choices of a match, but not how to undo it.
    private int MatchOnce(Step step, int position)
    {
        int floor = _height, end = Follow(step, position), kept = floor;
        for (int i = floor; i < _height; i++)
        {
            if (_stack[i].Step == null)
                _stack[kept++] = _stack[i];
        }
        _height = kept;
        return end;
    }

    private void Record(int group, int from, int to)
    {
        int count = Registers[0];
        if (count == Log.Length)
            Array.Resize(ref Log, 2 * count + 4);
        Log[count] = new LoggedCapture { Start = Math.Min(from, to), Length = Math.Abs(to - from), Previous = Registers[group] };
        Assign(0, count + 1);
        Assign(group, count + 1);
    }

    private bool RepeatsCapture(Step step, ref int position)
    {
        if (step.Group == 0 || Registers[step.Group] == 0)
            return false;
        LoggedCapture capture = Log[Registers[step.Group] - 1];
        int start = step.Direction > 0 ? position : position - capture.Length;
        position += step.Direction * capture.Length;
        return start >= 0 && Hoist.Chars.StartsWith(text.AsSpan(start), text.AsSpan(capture.Start, capture.Length),
            step.Node.IgnoresCase);
    }

    private bool IsAt(Step step, int position) => step.Node.Anchor switch
    {
        'A' => position == 0,
        'G' => position == origin,
        'z' => position == text.Length,
        'Z' => position == text.Length || (position == text.Length - 1 && text[position] == '\n'),
        '^' => position == 0 || text[position - 1] == '\n',
        '$' => position == text.Length || text[position] == '\n',
        char letter => (IsIn(step.Set, position - 1) != IsIn(step.Set, position)) == (letter == 'b'),
    };

    private bool IsIn(CharSet set, int index) => (uint)index < (uint)text.Length && set.Contains(text[index]);
}

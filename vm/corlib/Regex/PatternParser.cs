// Reads a regular expression into a tree.
using System.Collections.Generic;
using Hoist;

namespace System.Text.RegularExpressions;

internal enum NodeKind { Set, Sequence, Choice, Repeat, Capture, Reference, Anchor, Look, Atomic }

internal sealed class PatternNode(NodeKind kind)
{
    internal readonly NodeKind Kind = kind;
    internal readonly List<PatternNode> Children = [];
    internal CharSet Set;
    internal int Least, Most;
    internal string Group;      // a name, or a number as text
    internal char Anchor;       // the letter of its escape; '^' and '$' are those of Multiline
    internal bool IsLazy, IsNegative, LooksBehind, IgnoresCase;

    internal PatternNode With(PatternNode child)
    {
        Children.Add(child);
        return this;
    }
}

internal sealed class PatternParser(string pattern, RegexOptions options)
{
    private const int DeepestNesting = 1000;

    private readonly List<string> _names = [];
    private readonly List<(string Group, int Offset)> _references = [];
    private int _at, _depth, _unnamedCount;

    // The names of the groups by number: named ones follow all the others.
    internal string[] GroupNames;

    internal PatternNode Parse()
    {
        PatternNode root = ReadChoice();
        if (Accept(')'))
            throw Error("Too many )'s.");
        List<string> groups = [];
        for (int i = 0; i <= _unnamedCount; i++)
            groups.Add(i.ToString());
        groups.AddRange(_names.FindAll(name => !groups.Contains(name)));
        GroupNames = groups.ToArray();
        foreach ((string group, int offset) in _references)
        {
            _at = offset;
            if (NumberOf(GroupNames, group) < 0)
                throw Error(char.IsAsciiDigit(group[0])
                    ? $"Reference to undefined group number {group}." : $"Reference to undefined group name '{group}'.");
        }
        return root;
    }

    internal static int NumberOf(string[] names, string group) =>
        int.TryParse(group, out int number) && (uint)number < names.Length ? number : Array.IndexOf(names, group);

    private Exception Error(string reason) =>
        new RegexParseException($"Invalid pattern '{pattern}' at offset {_at}. {reason}", _at);

    private static Exception Unsupported(string feature) =>
        new NotSupportedException($"hoist's regular expressions have no {feature}.");

    private bool AtEnd => _at == pattern.Length;
    private char Next => AtEnd ? '\0' : pattern[_at];

    private bool Has(RegexOptions option) => (options & option) != 0;

    private bool Accept(char c)
    {
        bool isNext = !AtEnd && pattern[_at] == c;
        _at += isNext ? 1 : 0;
        return isNext;
    }

    private bool Accept(string text)
    {
        bool isNext = pattern.AsSpan(_at).StartsWith(text);
        _at += isNext ? text.Length : 0;
        return isNext;
    }

    private string ReadWhile(Func<char, bool> belongs)
    {
        int start = _at;
        while (!AtEnd && belongs(Next))
            _at++;
        return pattern[start.._at];
    }

    private string ReadName() => ReadWhile(c => c == '_' || char.IsLetterOrDigit(c));

    private void SkipComments()
    {
        for (int start = -1; start != _at;)
        {
            start = _at;
            if (Has(RegexOptions.IgnorePatternWhitespace) && ReadWhile(char.IsWhiteSpace) == "" && Accept('#'))
                ReadWhile(c => c != '\n');
            if (Accept("(?#") && ReadWhile(c => c != ')') != null && !Accept(')'))
                throw Error("Unterminated (?#...) comment.");
        }
    }

    private PatternNode ReadChoice()
    {
        PatternNode choice = new PatternNode(NodeKind.Choice);
        do
        {
            PatternNode sequence = new PatternNode(NodeKind.Sequence);
            for (SkipComments(); !AtEnd && Next != '|' && Next != ')'; SkipComments())
                sequence.With(ReadRepeat());
            choice.With(sequence);
        }
        while (Accept('|'));
        return choice;
    }

    private PatternNode ReadRepeat()
    {
        int start = _at;
        if (ReadQuantifier() != null)
        {
            _at = start + 1;
            throw Error($"Quantifier '{pattern[start]}' following nothing.");
        }
        PatternNode atom = ReadAtom();
        SkipComments();
        PatternNode repeat = ReadQuantifier();
        if (repeat == null)
            return atom;
        repeat.IsLazy = Accept('?');
        if (repeat.Least > repeat.Most)
            throw Error("Illegal {x,y} with x > y.");
        start = _at;
        if (ReadQuantifier() == null)
            return repeat.With(atom);
        _at = start + 1;
        throw Error($"Nested quantifier '{pattern[start]}'.");
    }

    // A brace that starts no quantifier is an ordinary character.
    private PatternNode ReadQuantifier()
    {
        int start = _at;
        if (Accept('*') || Accept('+') || Accept('?'))
            return new PatternNode(NodeKind.Repeat) { Least = pattern[start] == '+'
                ? 1 : 0, Most = pattern[start] == '?' ? 1 : int.MaxValue };
        string least = Accept('{') ? ReadWhile(char.IsAsciiDigit) : "";
        string most = least != "" && Accept(',') ? ReadWhile(char.IsAsciiDigit) : least;
        if (least != "" && Accept('}'))
            return new PatternNode(NodeKind.Repeat) { Least = Count(least), Most = most == "" ? int.MaxValue : Count(most) };
        _at = start;
        return null;
    }

    private int Count(string digits) =>
        int.TryParse(digits, out int count)
            ? count : throw Error("Quantifier and capture group numbers must be less than or equal to Int32.MaxValue.");

    private PatternNode SetNode(CharSet set)
    {
        set.IgnoresCase = Has(RegexOptions.IgnoreCase);
        return new PatternNode(NodeKind.Set) { Set = set };
    }

    private static PatternNode AnchorNode(char letter) => new PatternNode(NodeKind.Anchor) { Anchor = letter };

    private PatternNode ReadAtom() => pattern[_at++] switch
    {
        '(' => ReadGroup(),
        '[' => SetNode(ReadClass()),
        '.' => SetNode((Has(RegexOptions.Singleline) ? new CharSet() : CharSet.Of('\n')).Negated()),
        '^' => AnchorNode(Has(RegexOptions.Multiline) ? '^' : 'A'),
        '$' => AnchorNode(Has(RegexOptions.Multiline) ? '$' : 'Z'),
        '\\' => ReadEscape(),
        char c => SetNode(CharSet.Of(c)),
    };

    // Groups

    private PatternNode ReadGroup()
    {
        RegexOptions outer = options;
        PatternNode group = Accept('?') ? ReadGroupKind() : Has(RegexOptions.ExplicitCapture)
            ? new PatternNode(NodeKind.Sequence)
            : new PatternNode(NodeKind.Capture) { Group = (++_unnamedCount).ToString() };
        // Options by themselves last to the end of the enclosing group.
        if (group == null)
            return new PatternNode(NodeKind.Sequence);
        if (++_depth > DeepestNesting)
            throw Unsupported($"more than {DeepestNesting} levels of groups");
        group.With(ReadChoice());
        _depth--;
        options = outer;
        return Accept(')') ? group : throw Error("Not enough )'s.");
    }

    private PatternNode ReadGroupKind()
    {
        if (Accept('=') || Accept('!') || Accept("<=") || Accept("<!"))
            return new PatternNode(NodeKind.Look) { IsNegative = pattern[_at - 1] == '!', LooksBehind = pattern[_at - 2] == '<' };
        if (Accept('>'))
            return new PatternNode(NodeKind.Atomic);
        if (Accept('<') || Accept('\''))
            return ReadNamedGroup(pattern[_at - 1] == '<' ? '>' : '\'');
        if (Next == '(')
            throw Unsupported("conditional groups");
        bool turnsOn = true;
        foreach (char letter in ReadWhile(c => "imnsx-".Contains(c)))
        {
            RegexOptions option = letter == '-' ? 0 : (RegexOptions)(1 << "imn?sx".IndexOf(letter));
            turnsOn &= letter != '-';
            options = turnsOn ? options | option : options & ~option;
        }
        if (Accept(':') || Accept(')'))
            return pattern[_at - 1] == ':' ? new PatternNode(NodeKind.Sequence) : null;
        _at += AtEnd ? 0 : 1;
        throw Error("Unrecognized grouping construct.");
    }

    private PatternNode ReadNamedGroup(char close)
    {
        string name = ReadName();
        if (Next == '-' || (name != "" && char.IsAsciiDigit(name[0])))
            throw Unsupported(Next == '-' ? "balancing groups" : "groups with chosen numbers");
        if (name == "" || !Accept(close))
            throw Error("Invalid group name: Group names must begin with a word character.");
        if (!_names.Contains(name))
            _names.Add(name);
        return new PatternNode(NodeKind.Capture) { Group = name };
    }

    // Escapes and classes

    private PatternNode ReadEscape()
    {
        if (!AtEnd && "bBAGZz".Contains(Next))
            return AnchorNode(pattern[_at++]);
        string group = Next is >= '1' and <= '9' ? ReadWhile(char.IsAsciiDigit) : null;
        if (group == null && (Accept("k<") || Accept("k'")) && ((group = ReadName()) == "" || !(Accept('>') || Accept('\''))))
            throw Error("Malformed \\k<...> named back reference.");
        if (group == null)
            return SetNode(ReadClassEscape() ?? CharSet.Of(ReadEscapedChar()));
        _references.Add((group, _at));
        return new PatternNode(NodeKind.Reference) { Group = group, IgnoresCase = Has(RegexOptions.IgnoreCase) };
    }

    // Null if the escape is of one character.
    private CharSet ReadClassEscape()
    {
        if (AtEnd || !"dDsSwWpP".Contains(Next))
            return null;
        char letter = pattern[_at++];
        CharSet set = char.ToLower(letter) switch { 'd' =>
            CharSet.Digits(), 's' => CharSet.Spaces(), 'w' => CharSet.Word(), _ => ReadCategory() };
        return set.Negated(char.IsUpper(letter));
    }

    private CharSet ReadCategory()
    {
        string name = Accept('{') ? ReadName() : null;
        if (name != null && name.StartsWith("Is"))
            throw Unsupported("named Unicode blocks");
        if (name == null || !Accept('}'))
            throw Error("Incomplete \\p{X} character escape.");
        return CharSet.Category(name) ?? throw Error($"Unknown property '{name}'.");
    }

    private char ReadEscapedChar()
    {
        if (AtEnd)
            throw Error("Illegal \\ at end of pattern.");
        if (Next is >= '0' and <= '7')
            return (char)(byte)ReadCode(8, 1, 3);
        char c = pattern[_at++];
        int control = "abefnrtv".IndexOf(c);
        if (control >= 0)
            return "\a\b\x1B\f\n\r\t\v"[control];
        if (c is 'x' or 'u')
            return c == 'x' ? ReadCode(16, 2, 2) : ReadCode(16, 4, 4);
        if (c == 'c' && char.IsAsciiLetter(Next))
            return (char)(pattern[_at++] & 0x1F);
        return c == '_' || char.IsLetterOrDigit(c) ? throw Error($"Unrecognized escape sequence \\{c}.") : c;
    }

    private char ReadCode(int radix, int fewest, int most)
    {
        int code = 0, count = 0;
        for (; count < most && (uint)Chars.HexValue(Next) < radix; count++)
            code = code * radix + Chars.HexValue(pattern[_at++]);
        return count >= fewest ? (char)code : throw Error("Insufficient or invalid hexadecimal digits.");
    }

    internal string Unescape()
    {
        StringBuilder text = new StringBuilder();
        while (!AtEnd)
            text.Append(Accept('\\') ? ReadEscapedChar() : pattern[_at++]);
        return text.ToString();
    }

    private CharSet ReadClass()
    {
        CharSet set = new CharSet { IsNegated = Accept('^'), IgnoresCase = Has(RegexOptions.IgnoreCase) };
        for (bool isFirst = true; isFirst || !Accept(']'); isFirst = false)
        {
            if (AtEnd)
                throw Error("Unterminated [] set.");
            if (!isFirst && Accept("-["))
                set.Excluded = ReadClass();
            else
                ReadClassItem(set);
        }
        return set;
    }

    private void ReadClassItem(CharSet set)
    {
        bool isEscape = Accept('\\');
        if (isEscape && ReadClassEscape() is CharSet part)
        {
            set.Add(part);
            return;
        }
        char first = isEscape ? ReadEscapedChar() : pattern[_at++], last = first;
        if (_at + 1 < pattern.Length && pattern[_at + 1] is not (']' or '[') && Accept('-'))
            last = Accept('\\') ? ReadEscapedChar() : pattern[_at++];
        set.Add(first, last >= first ? last : throw Error("[x-y] range in reverse order."));
    }
}

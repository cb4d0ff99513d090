// The results of matching.
using System.Collections;
using System.Collections.Generic;
using Hoist;

namespace System.Text.RegularExpressions;

[DefinedIn(Regex.Library)]
public class Capture
{
    internal readonly string Text;

    internal Capture(string text, int index, int length) => (Text, Index, Length) = (text, index, length);

    public int Index { get; }
    public int Length { get; }
    public string Value => Text.Substring(Index, Length);
    public ReadOnlySpan<char> ValueSpan => Text.AsSpan(Index, Length);

    public override string ToString() => Value;
}

[DefinedIn(Regex.Library)]
public class Group : Capture
{
    private readonly List<Capture> _earlier;

    // With a null list of earlier captures, the group took no part in the match.
    internal Group(string text, int index, int length, string name, List<Capture> earlier) : base(text, index, length) =>
        (Name, _earlier) = (name, earlier);

    public string Name { get; }
    public bool Success => _earlier != null;
    public CaptureCollection Captures => new CaptureCollection(Success ? [.. _earlier, this] : []);
}

[DefinedIn(Regex.Library)]
public class Match : Group
{
    private readonly Regex _regex;
    private readonly Matcher _matcher;

    private Match() : base("", 0, 0, "0", null) { }

    internal Match(Regex regex, Matcher matcher, string text, int index, int length) : base(text, index, length, "0", []) =>
        (_regex, _matcher) = (regex, matcher);

    public static Match Empty { get; } = new Match();

    public virtual GroupCollection Groups => field ??= new GroupCollection(Success ? [.. MakeGroups()] : [this]);

    private IEnumerable<Group> MakeGroups()
    {
        yield return this;
        string[] names = _regex.Automaton.GroupNames;
        for (int i = 1; i < names.Length; i++)
        {
            List<Capture> captures = [];
            for (int place = _matcher.Registers[i]; place != 0; place = _matcher.Log[place - 1].Previous)
                captures.Add(new Capture(Text, _matcher.Log[place - 1].Start, _matcher.Log[place - 1].Length));
            captures.Reverse();
            yield return captures.Count == 0 ? new Group(Text, 0, 0, names[i], null)
                : new Group(Text, captures[^1].Index, captures[^1].Length, names[i], captures.GetRange(0, captures.Count - 1));
        }
    }

    public Match NextMatch() => Success ? _regex.Search(Text, _regex.RightToLeft ? Index : Index + Length, Length == 0) : this;

    public virtual string Result(string replacement)
    {
        Throw.IfNull(replacement, nameof(replacement));
        if (!Success)
            Throw.NotSupported("Result cannot be called on a failed Match.");
        if (!replacement.Contains('$'))
            return replacement;
        StringBuilder result = new StringBuilder();
        for (int at = 0; at < replacement.Length; at++)
        {
            int length = 0;
            string substitute = replacement[at] == '$' &&
                at + 1 < replacement.Length ? Substitute(replacement.AsSpan(at + 1), out length) : null;
            result.Append(substitute ?? replacement[at].ToString());
            at += substitute == null ? 0 : length;
        }
        return result.ToString();
    }

    // What the text after a dollar sign stands for; null if nothing.
    private string Substitute(ReadOnlySpan<char> rest, out int length)
    {
        length = 1;
        switch (rest[0])
        {
            case '$': return "$";
            case '&': return Value;
            case '`': return Text[..Index];
            case '\'': return Text[(Index + Length)..];
            case '+': return Groups[Groups.Count - 1].Value;
            case '_': return Text;
        }
        length = rest[0] == '{' ? rest.IndexOf('}') + 1 : Chars.LeadingCount(rest, "0123456789");
        string name = length == 0 ? "" : (rest[0] == '{' ? rest[1..(length - 1)] : rest[..length]).ToString();
        int number = PatternParser.NumberOf(_regex.Automaton.GroupNames, name);
        return number < 0 ? null : Groups[number].Value;
    }
}

[DefinedIn(Regex.Library)]
public class CaptureCollection : IReadOnlyList<Capture>
{
    private readonly List<Capture> _captures;

    internal CaptureCollection(List<Capture> captures) => _captures = captures;

    public int Count => _captures.Count;
    public Capture this[int i] => (uint)i < Count ? _captures[i] : throw new ArgumentOutOfRangeException(nameof(i));

    public IEnumerator GetEnumerator() => _captures.GetEnumerator();
    IEnumerator<Capture> IEnumerable<Capture>.GetEnumerator() => _captures.GetEnumerator();
}

[DefinedIn(Regex.Library)]
public class GroupCollection : IReadOnlyList<Group>
{
    private readonly List<Group> _groups;

    internal GroupCollection(List<Group> groups) => _groups = groups;

    private static Group Missing => new Group("", 0, 0, "", null);

    public int Count => _groups.Count;
    public Group this[int groupnum] => (uint)groupnum < Count ? _groups[groupnum] : Missing;
    public Group this[string groupname] => _groups.Find(group => group.Name == groupname) ?? Missing;
    public IEnumerable<string> Keys => _groups.ConvertAll(group => group.Name);
    public IEnumerable<Group> Values => _groups.AsReadOnly();

    public bool ContainsKey(string key) => _groups.Exists(group => group.Name == key);
    public bool TryGetValue(string key, out Group value) => (value = _groups.Find(group => group.Name == key)) != null;

    public IEnumerator GetEnumerator() => _groups.GetEnumerator();
    IEnumerator<Group> IEnumerable<Group>.GetEnumerator() => _groups.GetEnumerator();
}

[DefinedIn(Regex.Library)]
public class MatchCollection : IReadOnlyList<Match>
{
    private readonly List<Match> _matches = [];

    internal MatchCollection(Match first)
    {
        for (Match match = first; match.Success; match = match.NextMatch())
            _matches.Add(match);
    }

    public int Count => _matches.Count;
    public virtual Match this[int i] => (uint)i < Count ? _matches[i] : throw new ArgumentOutOfRangeException(nameof(i));

    public IEnumerator GetEnumerator() => _matches.GetEnumerator();
    IEnumerator<Match> IEnumerable<Match>.GetEnumerator() => _matches.GetEnumerator();
}

// Regular expressions in .NET's syntax.
using System.Collections.Generic;
using Hoist;

namespace System.Text.RegularExpressions;

[DefinedIn(Regex.Library), Flags]
public enum RegexOptions
{
    None = 0,
    IgnoreCase = 0x1,
    Multiline = 0x2,
    ExplicitCapture = 0x4,
    Compiled = 0x8,
    Singleline = 0x10,
    IgnorePatternWhitespace = 0x20,
    RightToLeft = 0x40,
    CultureInvariant = 0x200,
}

[DefinedIn(Regex.Library)]
public delegate string MatchEvaluator(Match match);

[DefinedIn(Regex.Library)]
public sealed class RegexParseException : ArgumentException
{
    internal RegexParseException(string message, int offset) : base(message) => Offset = offset;

    public int Offset { get; }
}

[DefinedIn(Library)]
public class Regex
{
    internal const string Library = "System.Text.RegularExpressions";

    private const int CacheLimit = 64;

    // The patterns of the static methods.
    private static Dictionary<(string, RegexOptions), Regex> s_cache;

    private readonly string _pattern;

    internal readonly Automaton Automaton;

    public Regex(string pattern) : this(pattern, RegexOptions.None) { }

    public Regex(string pattern, RegexOptions options)
    {
        _pattern = pattern ?? throw new ArgumentNullException(nameof(pattern));
        Options = options;
        Automaton = new Automaton(pattern, options);
    }

    private static Regex Cached(string pattern, RegexOptions options)
    {
        if (s_cache == null || s_cache.Count > CacheLimit)
            s_cache = [];
        return s_cache.TryGetValue((pattern, options), out Regex regex)
            ? regex : s_cache[(pattern, options)] = new Regex(pattern, options);
    }

    public RegexOptions Options { get; }
    public bool RightToLeft => Options.HasFlag(RegexOptions.RightToLeft);

    public override string ToString() => _pattern;

    public string[] GetGroupNames() => [.. Automaton.GroupNames];
    public string GroupNameFromNumber(int i) => (uint)i < Automaton.GroupNames.Length ? Automaton.GroupNames[i] : "";
    public int GroupNumberFromName(string name) => Array.IndexOf(Automaton.GroupNames, name);

    // After an empty match, the search moves on by one character.
    internal Match Search(string input, int start, bool skipsOne)
    {
        Matcher matcher = new Matcher(Automaton, input, start);
        int direction = RightToLeft ? -1 : 1;
        for (int at = skipsOne ? start + direction : start; (uint)at <= (uint)input.Length; at += direction)
        {
            int end = matcher.MatchAt(at);
            if (end >= 0)
                return new Match(this, matcher, input, Math.Min(at, end), Math.Abs(end - at));
        }
        return RegularExpressions.Match.Empty;
    }

    private int StartOf(string input) => RightToLeft ? string.Required(input, nameof(input)).Length : 0;

    public Match Match(string input) => Match(input, StartOf(input));

    public Match Match(string input, int startat)
    {
        if ((uint)startat > string.Required(input, nameof(input)).Length)
            Throw.OutOfRange(nameof(startat), "Start index cannot be less than 0 or greater than input length.");
        return Search(input, startat, false);
    }

    public bool IsMatch(string input) => Match(input).Success;
    public bool IsMatch(string input, int startat) => Match(input, startat).Success;
    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(input.ToString());
    public MatchCollection Matches(string input) => new MatchCollection(Match(input));
    public MatchCollection Matches(string input, int startat) => new MatchCollection(Match(input, startat));
    public int Count(string input) => Matches(input).Count;

    public string Replace(string input, string replacement) => Replace(input, replacement, -1);
    public string Replace(string input, string replacement, int count) => Replace(input, replacement, count, StartOf(input));
    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);
    public string Replace(string input, MatchEvaluator evaluator, int count) => Replace(input, evaluator, count, StartOf(input));

    public string Replace(string input, string replacement, int count, int startat)
    {
        Throw.IfNull(replacement, nameof(replacement));
        return Replace(input, match => match.Result(replacement), count, startat);
    }

    public string Replace(string input, MatchEvaluator evaluator, int count, int startat)
    {
        Throw.IfNull(evaluator, nameof(evaluator));
        return string.Concat(Pieces(input, count, startat, (match, pieces) => pieces.Add(evaluator(match))));
    }

    public string[] Split(string input) => Split(input, 0);
    public string[] Split(string input, int count) => Split(input, count, StartOf(input));

    public string[] Split(string input, int count, int startat) => Pieces(input, count - 1, startat, (match, pieces) =>
    {
        for (int i = 1; i < match.Groups.Count; i++)
        {
            if (match.Groups[i].Success)
                pieces.Add(match.Groups[i].Value);
        }
    });

    // The text around the first `count` matches, or all if that is negative, with what `add` puts for each of them.
    private string[] Pieces(string input, int count, int startat, Action<Match, List<string>> add)
    {
        List<string> pieces = [];
        Match match = Match(input, startat);
        int done = StartOf(input);
        for (; match.Success && count-- != 0; match = match.NextMatch())
        {
            pieces.Add(RightToLeft ? input[(match.Index + match.Length)..done] : input[done..match.Index]);
            done = RightToLeft ? match.Index : match.Index + match.Length;
            add(match, pieces);
        }
        pieces.Add(RightToLeft ? input[..done] : input[done..]);
        if (RightToLeft)
            pieces.Reverse();
        return pieces.ToArray();
    }

    public static bool IsMatch(string input, string pattern) => IsMatch(input, pattern, RegexOptions.None);
    public static bool IsMatch(string input, string pattern, RegexOptions options) => Cached(pattern, options).IsMatch(input);
    public static Match Match(string input, string pattern) => Match(input, pattern, RegexOptions.None);
    public static Match Match(string input, string pattern, RegexOptions options) => Cached(pattern, options).Match(input);
    public static MatchCollection Matches(string input, string pattern) => Matches(input, pattern, RegexOptions.None);
    public static MatchCollection Matches(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Matches(input);
    public static int Count(string input, string pattern) => Matches(input, pattern).Count;
    public static int Count(string input, string pattern, RegexOptions options) => Matches(input, pattern, options).Count;
    public static string[] Split(string input, string pattern) => Split(input, pattern, RegexOptions.None);
    public static string[] Split(string input, string pattern, RegexOptions options) => Cached(pattern, options).Split(input);
    public static string Replace(string input, string pattern, string replacement) =>
        Replace(input, pattern, replacement, RegexOptions.None);
    public static string Replace(string input, string pattern, MatchEvaluator evaluator) =>
        Replace(input, pattern, evaluator, RegexOptions.None);

    public static string Replace(string input, string pattern, string replacement, RegexOptions options) =>
        Cached(pattern, options).Replace(input, replacement);

    public static string Replace(string input, string pattern, MatchEvaluator evaluator, RegexOptions options) =>
        Cached(pattern, options).Replace(input, evaluator);

    public static string Escape(string str)
    {
        StringBuilder text = new StringBuilder();
        foreach (char c in string.Required(str, nameof(str)))
        {
            int control = "\t\n\f\r".IndexOf(c);
            text.Append(control >= 0 || " #$()*+.?[\\^{|".Contains(c) ? "\\" : "").Append(control >= 0 ? "tnfr"[control] : c);
        }
        return text.ToString();
    }

    public static string Unescape(string str) =>
        new PatternParser(str ?? throw new ArgumentNullException(nameof(str)), RegexOptions.None).Unescape();
}

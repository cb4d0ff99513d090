// Regular expressions: syntax, groups, replacing, splitting and errors.
using System.Text.RegularExpressions;

T(() => All("The cat, the hat. 12 3.5", @"\b[a-z]at\b|\d+(\.\d+)?"));
T(() => All("aaa", "a*?") + All("aaa", "a*") + All("baaac", "a{2,}?") + All("a{,2}", "a{,2}"));
T(() => All("abcabc", "(?<x>a)(b)(?'y'c)?\\k<x>?"));
T(() => All("one two two", @"(\w+) \1") + All("Aa", @"(a)\1", RegexOptions.IgnoreCase));
T(() => All("a1b22c333", @"(?<=[a-z])\d+(?![\dc])") + All("price: $30 €40", @"(?<!\$)\b\d+") + All("abab", @"(?<=(a.+))b"));
T(() => All("aaab", "(?>a*)ab") + All("aaab", "(?>a+?)b") + All("ab", "(?!(a)c)(.)"));
T(() => All("x\ny\n", "^.$") + All("x\ny\n", "^.$", RegexOptions.Multiline) + All("x\ny\n", ".$") + All("x\ny", "x.y", RegexOptions.Singleline));
T(() => All("a,b,,c", "(?:([^,]*),)*") + All("abab", "(a|b|)*") + All("aaa", "(a*)*b") + All("aaaa", "(a{1,2}){2}?") + All("ab", "(a?){3}b"));
T(() => All("Élan é_1 ٣", @"\w+") + All("aÉ1-", @"\p{Lu}|\P{L}") + All("abcde", "[a-e-[bd]]") + All("a-]^", @"[]^-]") + All("a b", @"[^\s\d]") + All("Ab", "[^a]", RegexOptions.IgnoreCase));
T(() => All("ABab", "(?i)a(?-i)b") + All("AB", "(?i:a)B") + All("ab c", @"a b # note" + "\n" + @"\ c", RegexOptions.IgnorePatternWhitespace) + All("ab", "(a)(?<n>b)", RegexOptions.ExplicitCapture));
T(() => All("12 345", @"\d\d", RegexOptions.RightToLeft) + All("aab", @"\Ga") + All("A\tB\0", @"\x41\t\u0042\0"));
T(() => Regex.Replace("John Smith", @"(?<first>\w+) (\w+)", "$1, ${first} $$ $& [$`|$'] $9 ${x} $"));
T(() => Regex.Replace("abc", "", "-") + Regex.Replace("a1b2", @"\d", m => (int.Parse(m.Value) * 2).ToString()) + new Regex("a").Replace("aaa", "b", 2) + new Regex("a", RegexOptions.RightToLeft).Replace("axa", "b", 1));
T(() => Regex.Split("a1b22c", @"\d+"));
T(() => Regex.Split("a-b_c", "(-)|(_)"));
T(() => Regex.Split("ab", ""));
T(() => Regex.Split("helloBigWorld", "(?=[A-Z])"));
T(() => new Regex(",").Split("a,b,c", 2));
T(() => Regex.Escape("1+1 = [2]?\n") + Regex.Unescape(@"\t\x41\."));
T(() => new Regex("(?<a>.)(.)").GetGroupNames());
T(() => Regex.Match("a", "b").Groups[3].Success + " " + Regex.Match("a", "b").Value.Length + " " + Regex.Count("banana", "an"));
T(() => Regex.IsMatch(new string('a', 200000) + "b", "^(?:a|c)*b$"));
T(() => new Regex("(a"));
T(() => new Regex("a)"));
T(() => new Regex("[a"));
T(() => new Regex("*a"));
T(() => new Regex("a**"));
T(() => new Regex("a{2,1}"));
T(() => new Regex(@"\q"));
T(() => new Regex(@"(a)\2"));
T(() => new Regex("[b-a]"));
T(() => new Regex("a\\"));

static void T(Func<object> f, [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
{
    string text;
    try
    {
        object value = f();
        text = value is Array array ? "[" + string.Join("|", array.Cast<object>()) + "]" : value?.ToString() ?? "null";
    }
    catch (Exception e)
    {
        text = e.GetType().Name + ": " + e.Message.Replace("\n", " / ");
    }
    Console.WriteLine($"{line}: {text}");
}

static string All(string input, string pattern, RegexOptions options = RegexOptions.None) =>
    "<" + string.Join(" ", Regex.Matches(input, pattern, options).Select(match =>
        match.Index + ":" + string.Join("/", match.Groups.Values.Select(group => string.Join("+", group.Captures))))) + ">";

// Strings, builders and characters at their limits, with the messages of their exceptions.
using System.Globalization;
using System.Text;

T(() => string.Compare("a", "d") + " " + "a".CompareTo("D") + " " + string.CompareOrdinal("a", "d") + " " + string.Compare("abc", "a") + " " + "a".CompareTo("abcd"));
T(() => string.Compare("a", "D", true) + " " + string.Compare("a", "D", StringComparison.OrdinalIgnoreCase) + " " + string.Compare("_", "a", true));
T(() => string.Compare("abc", "A", true) + " " + string.Compare("é", "Z", true) + " " + StringComparer.InvariantCulture.Compare("a", "d"));
T(() => string.CompareOrdinal("ab", "abcde") + " " + string.Compare("ab", "abcde", StringComparison.Ordinal));
T(() => string.Compare("hello", 1, "jelly", 1, 3) + " " + string.Compare("hello", 1, "jelly", 1, 9) + " " + string.Compare(null, "a"));
T(() => "abc".Substring(4));
T(() => "abc".Substring(-1));
T(() => "abc".Substring(1, 3));
T(() => "abc".Substring(1, -1));
T(() => "abc"[3]);
T(() => "abc"[2..1]);
T(() => "abc".Insert(4, "x"));
T(() => "abc".Insert(-1, "x"));
T(() => "abc".Remove(4));
T(() => "abc".Remove(3));
T(() => "abc".Remove(-1));
T(() => "abc".Remove(1, 3));
T(() => "abc".PadLeft(-1));
T(() => "abc".IndexOf('a', 4));
T(() => "abc".IndexOf("a", 4));
T(() => "abc".IndexOf("a", 1, 4));
T(() => "abc".IndexOf((string)null));
T(() => "abc".IndexOf("") + " " + "abc".LastIndexOf("") + " " + "".LastIndexOf("") + " " + "abc".IndexOf("", 3) + " " + "abc".LastIndexOf("", 1) + " " + "abc".LastIndexOf("c", 3));
T(() => "abc".LastIndexOf('a', 3));
T(() => "abc".Replace("", "x"));
T(() => "abc".Replace(null, "x"));
T(() => "aaa".Replace("aa", null) + "Hello".Replace("L", "_", StringComparison.OrdinalIgnoreCase));
T(() => "abc".ToCharArray(2, 2));
T(() => new string('a', -1));
T(() => new string(new[] { 'a' }, 1, 1));
T(() => "a,b,,c,".Split(',', 3));
T(() => ",,a,b,,c,".Split(',', 2, StringSplitOptions.RemoveEmptyEntries));
T(() => "a,,,b,c".Split(',', 2, StringSplitOptions.RemoveEmptyEntries));
T(() => " a , b ,, c ".Split(',', 3, StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries));
T(() => "a b".Split("").Length + " " + "a b".Split((string)null).Length + " " + "a b".Split(new string[0], StringSplitOptions.None).Length + " " + "a b".Split().Length);
T(() => "".Split(',').Length + " " + "".Split(',', StringSplitOptions.RemoveEmptyEntries).Length + " " + "a".Split(',', 0).Length);
T(() => "a--b-c".Split(new[] { "-", "--" }, StringSplitOptions.None));
T(() => "a\r\nb\rc\n".ReplaceLineEndings("|"));
T(() => string.Join(",", new object[] { null, 1, null }) + string.Join(",", new string[] { null }) + string.Join('-', 1, 2.5, 'c'));
T(() => string.Concat(new[] { 1, 2 }) + string.Concat("a", 1, 2, 3, 4) + string.Join("", "abc".Reverse()));
T(() => string.Format("{0", 1));
T(() => string.Format("{1}", 1));
T(() => string.Format("a}", 1));
T(() => string.Format("a}b", 1));
T(() => string.Format("{a}", 1));
T(() => string.Format("{ 0}", 1));
T(() => string.Format("{0,}", 1));
T(() => string.Format("{0x}", 1));
T(() => string.Format("{0:{}", 1));
T(() => string.Format("{", 1));
T(() => string.Format("{0 , -4 :x}|{0,4}|{{{0}}}|{0:}", 26));
T(() => string.Format("{{{0:D}}}", 26));
T(() => string.Format(null, 1));
T(() => $"{null,3}|{1.5,-6:F2}|{'c',2}|{DayOfWeek.Friday,8:D}|{(int?)3:000}|{"ab".AsSpan(),4}");
T(() => FormattableString.Invariant($"{1.5} {2,3}") + ((FormattableString)$"{1} {2:x}").Format);
T(() => "straße ǆ ÿ İ ı µ 𐐨".ToUpper() + "İ Σ K".ToLower());
T(() => CultureInfo.InvariantCulture.TextInfo.ToTitleCase("war and PEACE o'neil 2nd x-ray"));
T(() => ReferenceEquals(string.Intern(new string('a', 2)), "aa") + " " + (string.IsInterned(new string('q', 9)) == null));
T(() => "abc".CompareTo((object)1));
T(() => new StringBuilder("abc")[3]);
T(() => new StringBuilder("abc").Insert(4, 'x'));
T(() => new StringBuilder("abc").Remove(2, 2));
T(() => new StringBuilder("abc").ToString(2, 2));
T(() => new StringBuilder("abc").Append("xy", 1, 2));
T(() => new StringBuilder("abc").Replace("", "x"));
T(() => new StringBuilder("abc") { Length = -1 });
T(() => new StringBuilder(2, 4).Append("abcde"));
T(() => new StringBuilder().Append('x', 17).Capacity + " " + new StringBuilder("abc").Capacity + " " + new StringBuilder().Append('x', 40).Append('y').Capacity);
T(() => new StringBuilder("ab").Insert(1, "xy", 2).AppendJoin('-', 1, 2).AppendFormat("{0,3}", 7).Append($"{8:00}").Replace("xy", "z", 0, 4));
T(() => char.Parse("ab"));
T(() => char.ConvertFromUtf32(0xD800));
T(() => char.ConvertToUtf32("\uD800a", 0));
T(() => char.IsLetter("a", 1));
T(() => char.GetNumericValue('½') + " " + char.GetUnicodeCategory('€') + " " + char.IsWhiteSpace('\u00A0') + " " + char.IsLetter("𐐨", 0));
T(() => bool.Parse("yes"));
T(() => bool.Parse(" TRUE "));
T(() => Encoding.UTF8.GetBytes("é€𐐨\uD800"));
T(() => Encoding.UTF8.GetString(new byte[] { 0xE2, 0x82, 0x41, 0xC0, 0xED, 0xA0, 0x80 }));
T(() => Encoding.ASCII.GetBytes("é𐐨"));
T(() => Encoding.Unicode.GetBytes("a€"));
T(() => Encoding.UTF32.GetBytes("a€"));
T(() => Encoding.Latin1.GetString(new byte[] { 0xE9 }));
T(() => Encoding.BigEndianUnicode.GetBytes("a€"));
T(() => Encoding.GetEncoding("utf-8").WebName);
T(() => new StringInfo("ae\u0301𐐨").LengthInTextElements);
T(() => "a𐐨".EnumerateRunes().Select(r => r.Value + ":" + r).ToArray());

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

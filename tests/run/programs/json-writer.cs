// Type patterns over untyped data, and a recursive-descent reader.
using System.Collections;
using System.Globalization;
using System.Text;
var text = """{"name": "a\"b\u0041", "list": [1, 2.5e1, true, null, []], "inner": {"k": -0.5}}""";
int at = 0;
Console.WriteLine(Write(Read()));
Console.WriteLine(Write(new Dictionary<string, object> { ["when"] = new DateTime(2020, 1, 2), ["day"] = DayOfWeek.Friday, ["pair"] = (1, "x"), ["grid"] = new int[2, 2] }));

object Read()
{
    while (char.IsWhiteSpace(text[at]) || text[at] is ',' or ':') at++;
    switch (text[at++])
    {
        case '{':
            var map = new SortedDictionary<string, object>(StringComparer.Ordinal);
            while (text[at] != '}') map[(string)Read()] = Read();
            at++;
            return map;
        case '[':
            var list = new ArrayList();
            for (; text[at] != ']';) list.Add(Read());
            at++;
            return list;
        case '"':
            var s = new StringBuilder();
            for (char c; (c = text[at++]) != '"';)
                s.Append(c != '\\' ? c : text[at++] == 'u' ? (char)int.Parse(text.AsSpan((at += 4) - 4, 4), NumberStyles.HexNumber) : text[at - 1]);
            return s.ToString();
        default:
            string word = text[(at - 1)..(at = text.IndexOfAny(",]}".ToCharArray(), at))];
            return word switch { "null" => null, "true" or "false" => bool.Parse(word), _ => double.Parse(word, CultureInfo.InvariantCulture) };
    }
}
static string Write(object o) => o switch
{
    null => "null",
    bool b => b ? "true" : "false",
    string or Enum => $"\"{o.ToString().Replace("\"", "\\\"")}\"",
    DateTime d => Write(d.ToString("s")),
    IDictionary d => $"{{{string.Join(",", d.Keys.Cast<object>().Select(k => Write(k) + ":" + Write(d[k])))}}}",
    IEnumerable e => $"[{string.Join(",", from object x in e select Write(x))}]",
    System.Runtime.CompilerServices.ITuple and (var a, var b) => Write(new[] { a, b }),
    IFormattable f => f.ToString(null, CultureInfo.InvariantCulture),
    _ => throw new NotSupportedException(o.GetType().FullName),
};

// Ref structs with primary constructors, and span conversions.
foreach (var token in new Tokens("let x1 = 3.5*(y+10)")) Console.Write($"[{token.Kind}:{token.Text}]");
Console.WriteLine();
Span<char> buffer = stackalloc char[16];
1234.TryFormat(buffer, out int written);
buffer[..written].Reverse();
"ab".CopyTo(buffer[written..]);
Console.WriteLine(new string(buffer[..(written + 2)]) + int.Parse(buffer.Slice(0, 2)) + buffer.IndexOf('a'));
int[] data = [5, 3, 9, 1, 7];
Sort(data);
Console.WriteLine(string.Join("", data) + data.Contains(9) + data.AsSpan(1, 2).SequenceEqual([3, 5]) + data.Reverse().First());
static void Sort<T>(Span<T> s) where T : IComparable<T>
{
    if (s is [] or [_]) return;
    int store = 0;
    for (int i = 0; i < s.Length; i++)
        if (s[i].CompareTo(s[^1]) < 0 || i == s.Length - 1) { (s[i], s[store]) = (s[store], s[i]); store++; }
    Sort(s[..(store - 1)]); Sort(s[store..]);
}
enum Kind { Word, Number, Symbol }
readonly ref struct Token(Kind kind, ReadOnlySpan<char> text) { public Kind Kind { get; } = kind; public ReadOnlySpan<char> Text { get; } = text; }
ref struct Tokens(ReadOnlySpan<char> text)
{
    ReadOnlySpan<char> rest = text;
    public Token Current { get; private set; }
    public readonly Tokens GetEnumerator() => this;
    public bool MoveNext()
    {
        rest = rest.TrimStart();
        if (rest.IsEmpty) return false;
        var kind = rest[0] switch { >= '0' and <= '9' => Kind.Number, var c when char.IsLetter(c) => Kind.Word, _ => Kind.Symbol };
        int n = 1;
        while (kind != Kind.Symbol && n < rest.Length && (char.IsLetterOrDigit(rest[n]) || rest[n] == '.')) n++;
        Current = new(kind, rest[..n]);
        rest = rest[n..];
        return true;
    }
}

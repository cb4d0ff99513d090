// Strings are compared, hashed and copied in words, so try each length, with a difference in each place.
int checks = 0;
for (int length = 0; length <= 40; length++)
{
    string text = new string(Enumerable.Range(0, length).Select(i => (char)('a' + i)).ToArray());
    string[] copies = { ("x" + text + "y").Substring(1, length), new System.Text.StringBuilder().Append(text).ToString(), string.Concat(text[..(length / 2)], "", text[(length / 2)..]) };
    foreach (string copy in copies)
        Check(copy == text && copy.GetHashCode() == text.GetHashCode() && string.GetHashCode(copy.AsSpan()) == text.GetHashCode());
    Check(text != text + "\0");
    for (int i = 0; i < length; i++)
    {
        Check(text != text.Remove(i, 1).Insert(i, "?"));
        for (int end = i + 1; end <= length; end++)
            Check(text.IndexOf(text[i..end]) == i && text.IndexOf(text[i]) == i && !text.Contains(text[i..end] + text[i]));
    }
}
Console.WriteLine(checks);

void Check(bool holds) => checks += holds ? 1 : throw new Exception($"after {checks}");

// The library's delegates and interfaces take ref structs where .NET's do.
Console.WriteLine(string.Create(3, "abcdef".AsSpan(2), (target, source) => source[..3].CopyTo(target)));
Console.WriteLine(Same(new Word("one"), new Word("one")));
foreach (ReadOnlySpan<char> tail in new Tails("xyz")) Console.WriteLine(tail.ToString());

static bool Same<T>(T a, T b) where T : IEquatable<T>, allows ref struct => a.Equals(b);

ref struct Word(ReadOnlySpan<char> text) : IEquatable<Word>
{
    readonly ReadOnlySpan<char> letters = text;
    public bool Equals(Word other) => letters.SequenceEqual(other.letters);
}

class Tails(string text) : IEnumerator<ReadOnlySpan<char>>
{
    int start = -1;
    public IEnumerator<ReadOnlySpan<char>> GetEnumerator() => this;
    public ReadOnlySpan<char> Current => text.AsSpan(start);
    object System.Collections.IEnumerator.Current => text;
    public bool MoveNext() => ++start < text.Length;
    public void Reset() { }
    public void Dispose() { }
}

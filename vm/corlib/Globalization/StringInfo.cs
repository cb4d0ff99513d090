// Text elements: what a reader takes for one character. These are the rules of Unicode's annex 29 for marks, line
// ends, flags and joined emoji, with general categories standing in for its own properties.
using System.Collections;
using System.Collections.Generic;
using System.Text;
using Hoist;

namespace System.Globalization;

public class StringInfo
{
    private const int Joiner = 0x200D;

    public StringInfo() : this("") { }
    public StringInfo(string value) => String = value ?? throw new ArgumentNullException(nameof(value));

    public string String { get; set; }
    public int LengthInTextElements => ParseCombiningCharacters(String).Length;

    public string SubstringByTextElements(int startingTextElement) =>
        SubstringByTextElements(startingTextElement, LengthInTextElements - startingTextElement);

    public string SubstringByTextElements(int startingTextElement, int lengthInTextElements)
    {
        int[] starts = [.. ParseCombiningCharacters(String), String.Length];
        if (startingTextElement == starts.Length - 1 || !Runs.InRange(startingTextElement, lengthInTextElements, starts.Length - 1))
            Throw.OutOfRange((uint)startingTextElement >= starts.Length - 1
                ? nameof(startingTextElement) : nameof(lengthInTextElements));
        return String[starts[startingTextElement]..starts[startingTextElement + lengthInTextElements]];
    }

    public static int[] ParseCombiningCharacters(string str)
    {
        List<int> starts = new List<int>();
        for (int i = 0; i < string.Required(str, nameof(str)).Length; i += GetNextTextElementLength(str, i))
            starts.Add(i);
        return starts.ToArray();
    }

    public static TextElementEnumerator GetTextElementEnumerator(string str) => GetTextElementEnumerator(str, 0);
    public static TextElementEnumerator GetTextElementEnumerator(string str, int index) => new TextElementEnumerator(str, index);
    public static string GetNextTextElement(string str) => GetNextTextElement(str, 0);
    public static string GetNextTextElement(string str, int index) => str.Substring(index, GetNextTextElementLength(str, index));
    public static int GetNextTextElementLength(string str) => GetNextTextElementLength(str, 0);

    public static int GetNextTextElementLength(string str, int index)
    {
        if (string.Required(str, nameof(str)).Slice(index).IsEmpty)
            return 0;
        if (char.IsControl(str[index]))
            return str.AsSpan(index).StartsWith("\r\n") ? 2 : 1;
        Rune first = Rune.At(str, index), previous = first;
        int length = first.Utf16SequenceLength;
        for (; index + length < str.Length; length += previous.Utf16SequenceLength)
        {
            Rune next = Rune.At(str, index + length);
            bool completesFlag = length == 2 && IsRegionalLetter(first) && IsRegionalLetter(next);
            if (!completesFlag && !Extends(next) && !(previous.Value == Joiner && IsPicture(first) && IsPicture(next)))
                break;
            previous = next;
        }
        return length;
    }

    private static bool IsRegionalLetter(Rune rune) => rune.Value is >= 0x1F1E6 and <= 0x1F1FF;
    private static bool IsPicture(Rune rune) => Rune.GetUnicodeCategory(rune) == UnicodeCategory.OtherSymbol;

    // Marks, joiners, Hangul vowels and final consonants, skin tones and tags.
    private static bool Extends(Rune rune) =>
        Rune.GetUnicodeCategory(rune) is >= UnicodeCategory.NonSpacingMark and <= UnicodeCategory.EnclosingMark ||
        rune.Value is 0x200C or Joiner or (>= 0x1160 and <= 0x11FF) or (>= 0x1F3FB and <= 0x1F3FF) or (>= 0xE0020 and <= 0xE007F);
}

public class TextElementEnumerator : IEnumerator
{
    private readonly string _text;
    private readonly int _origin;
    private int _start, _length;

    internal TextElementEnumerator(string str, int index)
    {
        _text = str ?? throw new ArgumentNullException(nameof(str));
        _start = _origin = index;
    }

    public object Current => GetTextElement();
    public int ElementIndex => _start - _origin;

    public string GetTextElement() =>
        _length > 0 ? _text.Substring(_start, _length)
            : throw new InvalidOperationException("Enumeration has either not started or has already finished.");

    public bool MoveNext()
    {
        _start += _length;
        _length = StringInfo.GetNextTextElementLength(_text, _start);
        return _length > 0;
    }

    public void Reset() => (_start, _length) = (_origin, 0);
}

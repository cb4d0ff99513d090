// Strings made from other strings. An edit that changes nothing returns the same object.
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using Hoist;

namespace System;

[Flags]
public enum StringSplitOptions
{
    None = 0,
    RemoveEmptyEntries = 1,
    TrimEntries = 2,
}

public sealed partial class String
{
    private string Cut(int start, int length) => length == _length ? this : FromChars(ref At(start), length);

    public string Substring(int startIndex) => Substring(startIndex, _length - startIndex);

    public string Substring(int startIndex, int length)
    {
        if (!Runs.InRange(startIndex, length, _length))
            ThrowBadRange(startIndex, length);
        return Cut(startIndex, length);
    }

    private void ThrowBadRange(int startIndex, int length)
    {
        Throw.IfNegative(startIndex, nameof(startIndex));
        if (startIndex > _length)
            Throw.OutOfRange(nameof(startIndex), "startIndex cannot be larger than length of string.");
        Throw.IfNegative(length, nameof(length));
        Throw.OutOfRange(nameof(length), "Index and length must refer to a location within the string.");
    }

    public string Insert(int startIndex, string value)
    {
        Throw.IfNull(value, nameof(value));
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)startIndex, (uint)_length, nameof(startIndex));
        return value._length == 0 ? this : Concat(Part(0, startIndex), value.All, All.Slice(startIndex));
    }

    public string Remove(int startIndex)
    {
        if ((uint)startIndex > (uint)_length)
            Throw.OutOfRange(nameof(startIndex), startIndex < 0
                ? "StartIndex cannot be less than zero." : "startIndex cannot be larger than length of string.");
        return Cut(0, startIndex);
    }

    public string Remove(int startIndex, int count)
    {
        Throw.IfNegative(startIndex, nameof(startIndex));
        Throw.IfNegative(count, nameof(count));
        Throw.IfGreaterThan(count, _length - startIndex, nameof(count));
        return count == 0 ? this : Concat(Part(0, startIndex), All.Slice(startIndex + count));
    }

    public string PadLeft(int totalWidth) => Pad(totalWidth, ' ', true);
    public string PadLeft(int totalWidth, char paddingChar) => Pad(totalWidth, paddingChar, true);
    public string PadRight(int totalWidth) => Pad(totalWidth, ' ', false);
    public string PadRight(int totalWidth, char paddingChar) => Pad(totalWidth, paddingChar, false);

    private string Pad(int totalWidth, char padding, bool left)
    {
        Throw.IfNegative(totalWidth, nameof(totalWidth));
        if (totalWidth <= _length)
            return this;
        string text = Construct(padding, totalWidth);
        text.Put(left ? totalWidth - _length : 0, All);
        return text;
    }

    // Trimming

    public string Trim()
    {
        int start = 0, end = _length;
        while (start < end && char.IsWhiteSpace(At(start)))
            start++;
        while (start < end && char.IsWhiteSpace(At(end - 1)))
            end--;
        return Cut(start, end - start);
    }
    public string Trim(char trimChar) => TrimBoth(new ReadOnlySpan<char>(ref trimChar, 1));
    public string Trim(params char[] trimChars) => TrimBoth(trimChars);
    public string TrimStart() => Substring(Chars.LeadingCount(All, default(ReadOnlySpan<char>)));
    public string TrimStart(char trimChar) => Substring(Chars.LeadingCount(All, new ReadOnlySpan<char>(ref trimChar, 1)));
    public string TrimStart(params char[] trimChars) => Substring(Chars.LeadingCount(All, trimChars));
    public string TrimEnd() => Cut(0, Chars.TrimmedLength(All, default(ReadOnlySpan<char>)));
    public string TrimEnd(char trimChar) => Cut(0, Chars.TrimmedLength(All, new ReadOnlySpan<char>(ref trimChar, 1)));
    public string TrimEnd(params char[] trimChars) => Cut(0, Chars.TrimmedLength(All, trimChars));

    private string TrimBoth(ReadOnlySpan<char> set)
    {
        int end = Chars.TrimmedLength(All, set), start = Chars.LeadingCount(Part(0, end), set);
        return Cut(start, end - start);
    }

    // Case

    public string ToUpper() => InCase(true);
    public string ToUpper(CultureInfo culture) => InCase(true);
    public string ToUpperInvariant() => InCase(true);
    public string ToLower() => InCase(false);
    public string ToLower(CultureInfo culture) => InCase(false);
    public string ToLowerInvariant() => InCase(false);

    private string InCase(bool upper)
    {
        ReadOnlySpan<char> all = All;
        int i = 0;
        while (i < all.Length && Chars.InCase(all, i, upper) == all[i])
            i++;
        if (i == all.Length)
            return this;
        string text = Construct(all);
        for (int first = upper ? 'a' : 'A'; i < all.Length; i++)
        {
            int c = At(i);
            text.At(i) = c >= 0x80 ? Chars.InCase(all, i, upper) : (char)((uint)(c - first) < 26 ? c ^ 0x20 : c);
        }
        return text;
    }

    // Replacing

    public string Replace(char oldChar, char newChar)
    {
        int first = IndexOf(oldChar);
        if (first < 0 || oldChar == newChar)
            return this;
        string text = Construct(All);
        for (int i = first; i < _length; i++)
        {
            if (At(i) == oldChar)
                text.At(i) = newChar;
        }
        return text;
    }

    public string Replace(string oldValue, string newValue) => Replace(oldValue, newValue, false, null);

    public string Replace(string oldValue, string newValue, StringComparison comparisonType) =>
        Replace(oldValue, newValue, Chars.IgnoresCase(comparisonType), null);

    public string Replace(string oldValue, string newValue, bool ignoreCase, CultureInfo culture)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, nameof(oldValue));
        if (Chars.IndexOf(All, oldValue.All, ignoreCase) < 0)
            return this;
        return StringBuilder.Rent().AppendReplacing(All, oldValue.All, newValue, ignoreCase).Finish();
    }

    public string ReplaceLineEndings() => ReplaceLineEndings("\n");

    public string ReplaceLineEndings(string replacementText)
    {
        Throw.IfNull(replacementText, nameof(replacementText));
        return Join(replacementText, Replace("\r\n", "\n").Split(Chars.LineEndings.AsSpan()));
    }

    // Splitting

    public string[] Split(params char[] separator) => Split(separator, int.MaxValue, StringSplitOptions.None);
    public string[] Split(params ReadOnlySpan<char> separator) => SplitAt(separator, null, int.MaxValue, StringSplitOptions.None);
    public string[] Split(char[] separator, int count) => Split(separator, count, StringSplitOptions.None);
    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(char[] separator, int count, StringSplitOptions options) => SplitAt(separator, null, count, options);
    public string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);
    public string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);
    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        SplitAt(new ReadOnlySpan<char>(ref separator, 1), null, count, options);

    public string[] Split(string separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Split(new string[] { separator }, count, options);

    public string[] Split(string[] separator, int count, StringSplitOptions options) =>
        SplitAt(default(ReadOnlySpan<char>), separator == null || separator.Length == 0 ? null : separator, count, options);

    // Splits at any of `words` if they are given, and otherwise at any character of `set`.
    private string[] SplitAt(ReadOnlySpan<char> set, string[] words, int count, StringSplitOptions options)
    {
        Throw.IfNegative(count, nameof(count));
        if ((uint)options > 3)
            Throw.Argument("Value of flags is invalid.", nameof(options));
        if (set.Length == 1 && count == int.MaxValue && options == StringSplitOptions.None)
            return SplitAtEvery(set[0]);
        bool dropEmpty = (options & StringSplitOptions.RemoveEmptyEntries) != 0;
        bool trim = (options & StringSplitOptions.TrimEntries) != 0;
        List<string> parts = new List<string>();
        for (int start = 0; parts.Count < count;)
        {
            int end = NextSeparator(start, set, words, out int separatorLength);
            string part = trim ? Cut(start, end - start).Trim() : Cut(start, end - start);
            bool dropped = dropEmpty && part._length == 0;
            // The last part takes all that remains, once any empty ones before it are gone.
            if (parts.Count == count - 1 && (!dropped || count == 1))
            {
                end = _length;
                part = trim ? Substring(start).Trim() : Substring(start);
            }
            if (!dropEmpty || part._length > 0)
                parts.Add(part);
            if (end == _length)
                break;
            start = end + separatorLength;
        }
        return parts.ToArray();
    }

    private string[] SplitAtEvery(char separator)
    {
        string[] parts = new string[Native.CountChar(ref _firstChar, _length, separator) + 1];
        int start = 0;
        for (int i = 0, end = 0; i < parts.Length - 1; i++, start = ++end)
        {
            while (At(end) != separator)
                end++;
            parts[i] = FromChars(ref At(start), end - start);
        }
        parts[parts.Length - 1] = Cut(start, _length - start);
        return parts;
    }

    // Returns the string's length if there is none.
    private int NextSeparator(int start, ReadOnlySpan<char> set, string[] words, out int separatorLength)
    {
        separatorLength = 1;
        if (set.Length == 1)
        {
            int found = Native.FindChar(ref At(start), _length - start, set[0]);
            return found < 0 ? _length : start + found;
        }
        for (int i = start; i < _length; i++)
        {
            separatorLength = words != null ? WordLengthAt(i, words) : Chars.IsIn(At(i), set) ? 1 : 0;
            if (separatorLength > 0)
                return i;
        }
        return _length;
    }

    private int WordLengthAt(int position, string[] words)
    {
        foreach (string word in words)
        {
            if (!IsNullOrEmpty(word) && word._firstChar == At(position) && Chars.StartsWith(All.Slice(position), word.All, false))
                return word._length;
        }
        return 0;
    }
}

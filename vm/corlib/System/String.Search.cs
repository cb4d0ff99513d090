// Searching in strings.
using System.Globalization;
using Hoist;

namespace System;

public enum StringComparison
{
    CurrentCulture,
    CurrentCultureIgnoreCase,
    InvariantCulture,
    InvariantCultureIgnoreCase,
    Ordinal,
    OrdinalIgnoreCase,
}

public sealed partial class String
{
    private ReadOnlySpan<char> Forward(int startIndex, int count)
    {
        if ((uint)startIndex > (uint)_length)
            Throw.IndexMustBeLessOrEqual(nameof(startIndex));
        if ((uint)count > (uint)(_length - startIndex))
            Throw.CountOutOfRange();
        return Part(startIndex, count);
    }

    // The `count` characters that end at `startIndex`.
    private ReadOnlySpan<char> Backward(int startIndex, int count)
    {
        if (_length == 0)
            return All;
        if ((uint)startIndex >= (uint)_length)
            Throw.IndexMustBeLess(nameof(startIndex));
        if ((uint)count > (uint)startIndex + 1)
            Throw.CountOutOfRange();
        return Part(startIndex + 1 - count, count);
    }

    private static int Shift(int found, int offset) => found < 0 ? -1 : found + offset;

    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(char value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public bool Contains(string value) => IndexOf(value) >= 0;
    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;

    public bool StartsWith(char value) => _length > 0 && _firstChar == value;
    public bool StartsWith(string value) => StartsWith(value, false, null);
    public bool StartsWith(string value, StringComparison comparisonType) =>
        StartsWith(value, Chars.IgnoresCase(comparisonType), null);
    public bool StartsWith(string value, bool ignoreCase, CultureInfo culture) =>
        Chars.StartsWith(All, Required(value, nameof(value)), ignoreCase);

    public bool EndsWith(char value) => _length > 0 && At(_length - 1) == value;
    public bool EndsWith(string value) => EndsWith(value, false, null);
    public bool EndsWith(string value, StringComparison comparisonType) =>
        EndsWith(value, Chars.IgnoresCase(comparisonType), null);
    public bool EndsWith(string value, bool ignoreCase, CultureInfo culture) =>
        Chars.EndsWith(All, Required(value, nameof(value)), ignoreCase);

    public int IndexOf(char value) => Native.FindChar(ref _firstChar, _length, value);
    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, _length - startIndex);
    public int IndexOf(char value, StringComparison comparisonType) => IndexOf(value.ToString(), comparisonType);

    public int IndexOf(char value, int startIndex, int count) =>
        Shift(Native.FindChar(ref Forward(startIndex, count)._reference, count, value), startIndex);

    public int IndexOf(string value) => Chars.IndexOf(All, Required(value, nameof(value)), false);
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, StringComparison.Ordinal);
    public int IndexOf(string value, int startIndex, int count) => IndexOf(value, startIndex, count, StringComparison.Ordinal);
    public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, _length, comparisonType);
    public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
        IndexOf(value, startIndex, _length - startIndex, comparisonType);

    public int IndexOf(string value, int startIndex, int count, StringComparison comparisonType)
    {
        Throw.IfNull(value, nameof(value));
        return Shift(Chars.IndexOf(Forward(startIndex, count), value.All, Chars.IgnoresCase(comparisonType)), startIndex);
    }

    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0, _length);
    public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, _length - startIndex);

    public int IndexOfAny(char[] anyOf, int startIndex, int count) =>
        Shift(Forward(startIndex, count).IndexOfAny(Listed(anyOf, nameof(anyOf))), startIndex);

    public int LastIndexOf(char value) => Runs.LastIndexOf(ref _firstChar, _length, value);
    public int LastIndexOf(char value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);
    public int LastIndexOf(char value, int startIndex, int count) =>
        Shift(Backward(startIndex, count).LastIndexOf(value), startIndex + 1 - count);

    public int LastIndexOf(string value) => LastIndexOf(value, StringComparison.Ordinal);
    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, StringComparison.Ordinal);
    public int LastIndexOf(string value, int startIndex, int count) =>
        LastIndexOf(value, startIndex, count, StringComparison.Ordinal);
    public int LastIndexOf(string value, StringComparison comparisonType) =>
        LastIndexOf(value, _length - 1, _length, comparisonType);
    public int LastIndexOf(string value, int startIndex, StringComparison comparisonType) =>
        LastIndexOf(value, startIndex, startIndex + 1, comparisonType);

    public int LastIndexOf(string value, int startIndex, int count, StringComparison comparisonType)
    {
        Throw.IfNull(value, nameof(value));
        // The search may start just past the end.
        if (startIndex == _length)
        {
            startIndex--;
            count = count > 0 ? count - 1 : count;
        }
        return Shift(Chars.LastIndexOf(Backward(startIndex, count), value.All, Chars.IgnoresCase(comparisonType)), startIndex +
            1 - count);
    }

    public int LastIndexOfAny(char[] anyOf) => LastIndexOfAny(anyOf, _length - 1, _length);
    public int LastIndexOfAny(char[] anyOf, int startIndex) => LastIndexOfAny(anyOf, startIndex, startIndex + 1);

    public int LastIndexOfAny(char[] anyOf, int startIndex, int count) =>
        Shift(Backward(startIndex, count).LastIndexOfAny(Listed(anyOf, nameof(anyOf))), startIndex + 1 - count);
}

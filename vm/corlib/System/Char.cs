// UTF-16 code units. ASCII is answered here, and the rest from the Unicode tables.
using System.Globalization;
using Hoist;

namespace System;

public readonly struct Char
    : IComparable, IComparable<char>, IEquatable<char>, IConvertible, ISpanFormattable, IBuiltInConvertible,
    ISpanParsable<char>, ITextParsable<char>
{
    public const char MaxValue = '\uFFFF';
    public const char MinValue = '\0';

    private readonly char _value;

    public TypeCode GetTypeCode() => TypeCode.Char;
    public bool Equals(char obj) => _value == obj;
    public override bool Equals(object obj) => obj is char other && _value == other;
    public override int GetHashCode() => _value | _value << 16;
    public int CompareTo(char value) => _value - value;
    public int CompareTo(object value) => value is char other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(Char));

    public override string ToString() => ToString(_value);
    public string ToString(IFormatProvider provider) => ToString(_value);
    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString(_value);

    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format,
        IFormatProvider provider) =>
        ToString(_value).TryWrite(destination, out charsWritten);

    public static string ToString(char c)
    {
        string text = string.Allocate(1);
        text.At(0) = c;
        return text;
    }

    public static char Parse(string s)
    {
        Throw.IfNull(s, nameof(s));
        if (s.Length != 1)
            Throw.Format("String must be exactly one character long.");
        return s[0];
    }

    public static bool TryParse(string s, out char result)
    {
        bool single = s != null && s.Length == 1;
        result = single ? s[0] : '\0';
        return single;
    }

    static char IParsable<char>.Parse(string s, IFormatProvider provider) => Parse(s);
    static bool IParsable<char>.TryParse(string s, IFormatProvider provider, out char result) => TryParse(s, out result);

    public static bool IsBetween(char c, char minInclusive, char maxInclusive) =>
        (uint)(c - minInclusive) <= (uint)(maxInclusive - minInclusive);
    public static bool IsAscii(char c) => c < 0x80;
    public static bool IsAsciiDigit(char c) => (uint)(c - '0') < 10;
    public static bool IsAsciiLetter(char c) => (uint)((c | 0x20) - 'a') < 26;
    public static bool IsAsciiLetterLower(char c) => (uint)(c - 'a') < 26;
    public static bool IsAsciiLetterUpper(char c) => (uint)(c - 'A') < 26;
    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) || IsAsciiDigit(c);
    public static bool IsAsciiHexDigit(char c) => Chars.HexValue(c) >= 0;
    public static bool IsAsciiHexDigitLower(char c) => IsAsciiDigit(c) || IsBetween(c, 'a', 'f');
    public static bool IsAsciiHexDigitUpper(char c) => IsAsciiDigit(c) || IsBetween(c, 'A', 'F');

    // Sets of UnicodeCategory values, one bit each.
    private const int Upper = 1 << 0, Lower = 1 << 1, Letter = 0x1F, Digit = 1 << 8, Number = 7 << 8, Separator = 7 << 11;
    private const int Punctuation = 0x7F << 18, Symbol = 0xF << 25;

    private static bool Is(int codePoint, int categories) => (categories >> Native.CategoryOf(codePoint) & 1) != 0;

    public static bool IsDigit(char c) => c < 0x80 ? IsAsciiDigit(c) : Is(c, Digit);
    public static bool IsLetter(char c) => c < 0x80 ? IsAsciiLetter(c) : Is(c, Letter);
    public static bool IsLetterOrDigit(char c) => c < 0x80 ? IsAsciiLetterOrDigit(c) : Is(c, Letter | Digit);
    public static bool IsUpper(char c) => c < 0x80 ? IsAsciiLetterUpper(c) : Is(c, Upper);
    public static bool IsLower(char c) => c < 0x80 ? IsAsciiLetterLower(c) : Is(c, Lower);
    public static bool IsWhiteSpace(char c) => c < 0x80 ? c == ' ' || (uint)(c - '\t') < 5 : c == 0x85 || Is(c, Separator);
    public static bool IsNumber(char c) => Is(c, Number);
    public static bool IsPunctuation(char c) => Is(c, Punctuation);
    public static bool IsSeparator(char c) => Is(c, Separator);
    public static bool IsSymbol(char c) => Is(c, Symbol);
    public static bool IsControl(char c) => c < 0x20 || IsBetween(c, '\x7F', '\x9F');
    public static UnicodeCategory GetUnicodeCategory(char c) => (UnicodeCategory)Native.CategoryOf(c);
    public static double GetNumericValue(char c) => Native.NumericValue(c);

    private static char At(string s, int index)
    {
        Throw.IfNull(s, nameof(s));
        if ((uint)index >= (uint)s.Length)
            Throw.OutOfRange(nameof(index));
        return s[index];
    }

    private static int CodePointAt(string s, int index) =>
        IsSurrogatePair(s, index) ? ConvertToUtf32(s[index], s[index + 1]) : s[index];

    public static bool IsDigit(string s, int index) => Is(CodePointAt(s, index), Digit);
    public static bool IsLetter(string s, int index) => Is(CodePointAt(s, index), Letter);
    public static bool IsLetterOrDigit(string s, int index) => Is(CodePointAt(s, index), Letter | Digit);
    public static bool IsUpper(string s, int index) => Is(CodePointAt(s, index), Upper);
    public static bool IsLower(string s, int index) => Is(CodePointAt(s, index), Lower);
    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(At(s, index));
    public static bool IsNumber(string s, int index) => Is(CodePointAt(s, index), Number);
    public static bool IsPunctuation(string s, int index) => Is(CodePointAt(s, index), Punctuation);
    public static bool IsSeparator(string s, int index) => Is(CodePointAt(s, index), Separator);
    public static bool IsSymbol(string s, int index) => Is(CodePointAt(s, index), Symbol);
    public static bool IsControl(string s, int index) => IsControl(At(s, index));
    public static UnicodeCategory GetUnicodeCategory(string s, int index) =>
        (UnicodeCategory)Native.CategoryOf(CodePointAt(s, index));
    public static double GetNumericValue(string s, int index) => Native.NumericValue(CodePointAt(s, index));

    public static char ToUpper(char c) => (char)(c >= 0x80 ? Native.ChangeCase(c, true) : IsAsciiLetterLower(c) ? c - 0x20 : c);
    public static char ToLower(char c) => (char)(c >= 0x80 ? Native.ChangeCase(c, false) : IsAsciiLetterUpper(c) ? c + 0x20 : c);
    public static char ToUpper(char c, CultureInfo culture) => ToUpper(c);
    public static char ToLower(char c, CultureInfo culture) => ToLower(c);
    public static char ToUpperInvariant(char c) => ToUpper(c);
    public static char ToLowerInvariant(char c) => ToLower(c);

    // Surrogates

    public static bool IsSurrogate(char c) => (c & 0xF800) == 0xD800;
    public static bool IsHighSurrogate(char c) => (c & 0xFC00) == 0xD800;
    public static bool IsLowSurrogate(char c) => (c & 0xFC00) == 0xDC00;
    public static bool IsSurrogate(string s, int index) => IsSurrogate(At(s, index));
    public static bool IsHighSurrogate(string s, int index) => IsHighSurrogate(At(s, index));
    public static bool IsLowSurrogate(string s, int index) => IsLowSurrogate(At(s, index));
    public static bool IsSurrogatePair(char highSurrogate, char lowSurrogate) =>
        IsHighSurrogate(highSurrogate) && IsLowSurrogate(lowSurrogate);
    public static bool IsSurrogatePair(string s, int index) =>
        IsHighSurrogate(s, index) && index + 1 < s.Length && IsLowSurrogate(s[index + 1]);

    internal static char HighSurrogateOf(int codePoint) => (char)(0xD7C0 + (codePoint >> 10));
    internal static char LowSurrogateOf(int codePoint) => (char)(0xDC00 + (codePoint & 0x3FF));

    public static string ConvertFromUtf32(int utf32)
    {
        if ((uint)utf32 > 0x10FFFF || (utf32 & ~0x7FF) == 0xD800)
        {
            Throw.OutOfRange(nameof(utf32), "A valid UTF32 value is between 0x000000 and 0x10ffff, inclusive, and should not " +
                "include surrogate codepoint values (0x00d800 ~ 0x00dfff).");
        }
        return utf32 <= MaxValue ? ToString((char)utf32) : ToString(HighSurrogateOf(utf32)) + ToString(LowSurrogateOf(utf32));
    }

    public static int ConvertToUtf32(char highSurrogate, char lowSurrogate)
    {
        if (!IsHighSurrogate(highSurrogate))
            Throw.OutOfRange(nameof(highSurrogate), "A valid high surrogate character is between 0xd800 and 0xdbff, inclusive.");
        if (!IsLowSurrogate(lowSurrogate))
            Throw.OutOfRange(nameof(lowSurrogate), "A valid low surrogate character is between 0xdc00 and 0xdfff, inclusive.");
        return (highSurrogate - 0xD7C0) << 10 | (lowSurrogate & 0x3FF);
    }

    public static int ConvertToUtf32(string s, int index)
    {
        int codePoint = CodePointAt(s, index);
        if (codePoint <= MaxValue && IsSurrogate((char)codePoint))
        {
            string problem = IsHighSurrogate((char)codePoint)
                ? "high surrogate char without a following low" : "low surrogate char without a preceding high";
            Throw.Argument("Found a " + problem + " surrogate at index: " + index.ToString() +
                ". The input may not be in this encoding, or may not contain valid Unicode (UTF-16) characters.", nameof(s));
        }
        return codePoint;
    }
}

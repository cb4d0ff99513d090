// Text as bytes. An encoding says how one code point is written and read; what it cannot hold is replaced.
using System.Collections.Generic;
using Hoist;

namespace System.Text;

public abstract class Encoding
{
    private protected const int Replacement = 0xFFFD;

    private static Encoding s_default, s_utf8, s_ascii, s_latin1, s_unicode, s_bigEndian, s_utf32;

    private protected Encoding() { }

    public static Encoding Default => s_default ?? (s_default = new UTF8Encoding());
    public static Encoding UTF8 => s_utf8 ?? (s_utf8 = new UTF8Encoding(true));
    public static Encoding ASCII => s_ascii ?? (s_ascii = new ASCIIEncoding());
    public static Encoding Latin1 => s_latin1 ?? (s_latin1 = new Latin1Encoding());
    public static Encoding Unicode => s_unicode ?? (s_unicode = new UnicodeEncoding());
    public static Encoding BigEndianUnicode => s_bigEndian ?? (s_bigEndian = new UnicodeEncoding(true, true));
    public static Encoding UTF32 => s_utf32 ?? (s_utf32 = new UTF32Encoding());

    public virtual string WebName => Name;

    public static Encoding GetEncoding(int codepage) => codepage switch
    {
        0 or 65001 => UTF8,
        1200 => Unicode,
        1201 => BigEndianUnicode,
        12000 => UTF32,
        20127 => ASCII,
        28591 => Latin1,
        _ => throw new NotSupportedException("No data is available for encoding " + codepage + ". " + SeeProvider),
    };

    public static Encoding GetEncoding(string name) => string.Required(name, nameof(name)).ToString().ToLower() switch
    {
        "utf-8" => UTF8,
        "utf-16" or "utf-16le" or "unicode" => Unicode,
        "utf-16be" => BigEndianUnicode,
        "utf-32" or "utf-32le" => UTF32,
        "us-ascii" or "ascii" => ASCII,
        "iso-8859-1" or "latin1" => Latin1,
        _ => throw new ArgumentException("'" + name + "' is not a supported encoding name. " + SeeProvider, nameof(name)),
    };

    private const string SeeProvider =
        "For information on defining a custom encoding, see the documentation for the Encoding.RegisterProvider method.";

    public virtual byte[] GetPreamble() => Encode(HasByteOrderMark ? "\uFEFF" : "");

    private protected bool HasByteOrderMark;

    private protected abstract string Name { get; }

    private protected abstract void Encode(int codePoint, List<byte> bytes);

    // Steps over what it reads.
    private protected abstract int Decode(ReadOnlySpan<byte> bytes, ref int position);

    // Whether an ASCII character is the byte of the same value.
    private bool KeepsAscii => this is not (UnicodeEncoding or UTF32Encoding);

    // These two give null for anything but ASCII.
    private static byte[] TryNarrow(ReadOnlySpan<char> chars)
    {
        var bytes = new byte[chars.Length];
        int seen = 0;
        for (int i = 0; i < bytes.Length; i++)
            (bytes[i], seen) = ((byte)chars[i], seen | chars[i]);
        return seen < 0x80 ? bytes : null;
    }

    private static string TryWiden(ReadOnlySpan<byte> bytes)
    {
        string text = string.Allocate(bytes.Length);
        int seen = 0;
        for (int i = 0; i < bytes.Length; i++)
            seen |= text.At(i) = (char)bytes[i];
        return seen < 0x80 ? text : null;
    }

    private byte[] Encode(ReadOnlySpan<char> chars)
    {
        if (KeepsAscii && TryNarrow(chars) is byte[] ascii)
            return ascii;
        List<byte> bytes = new List<byte>(chars.Length);
        for (int i = 0; i < chars.Length; i++)
        {
            if (i + 1 < chars.Length && char.IsSurrogatePair(chars[i], chars[i + 1]))
                Encode(char.ConvertToUtf32(chars[i], chars[++i]), bytes);
            else
                Encode(char.IsSurrogate(chars[i]) ? Replacement : chars[i], bytes);
        }
        return bytes.ToArray();
    }

    public virtual byte[] GetBytes(string s) => Encode(string.Required(s, nameof(s)));
    public byte[] GetBytes(string s, int index, int count) => Encode(string.Required(s, nameof(s)).Slice(index, count));
    public virtual byte[] GetBytes(char[] chars) => Encode(string.Listed(chars, nameof(chars)));
    public virtual byte[] GetBytes(char[] chars, int index, int count) =>
        Encode(string.Listed(chars, nameof(chars)).Slice(index, count));

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        byte[] encoded = Encode(chars);
        new ReadOnlySpan<byte>(encoded).CopyTo(bytes);
        return encoded.Length;
    }

    public virtual int GetByteCount(string s) => GetBytes(s).Length;
    public virtual int GetByteCount(char[] chars) => GetBytes(chars).Length;
    public virtual int GetByteCount(ReadOnlySpan<char> chars) => Encode(chars).Length;

    public string GetString(ReadOnlySpan<byte> bytes)
    {
        if (KeepsAscii && TryWiden(bytes) is string ascii)
            return ascii;
        StringBuilder text = StringBuilder.Rent();
        for (int position = 0; position < bytes.Length;)
        {
            int codePoint = Decode(bytes, ref position);
            if (codePoint > char.MaxValue)
                text.Append(char.HighSurrogateOf(codePoint)).Append(char.LowSurrogateOf(codePoint));
            else
                text.Append((char)codePoint);
        }
        return text.Finish();
    }

    public virtual string GetString(byte[] bytes) => GetString(string.Listed(bytes, nameof(bytes)));
    public virtual string GetString(byte[] bytes, int index, int count) =>
        GetString(string.Listed(bytes, nameof(bytes)).Slice(index, count));
    public virtual char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();
    public virtual char[] GetChars(byte[] bytes, int index, int count) => GetString(bytes, index, count).ToCharArray();
    public virtual int GetCharCount(byte[] bytes) => GetString(bytes).Length;
    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) => GetString(bytes).Length;

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        dstEncoding.GetBytes(srcEncoding.GetString(bytes));
}

[DefinedIn("System.Text.Encoding.Extensions")]
public class UTF8Encoding : Encoding
{
    public UTF8Encoding() { }
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) => HasByteOrderMark = encoderShouldEmitUTF8Identifier;

    private protected override string Name => "utf-8";

    private protected override void Encode(int codePoint, List<byte> bytes)
    {
        int following = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        bytes.Add((byte)((following == 0 ? 0 : 0xFF80 >> following) | codePoint >> (6 * following)));
        while (following-- > 0)
            bytes.Add((byte)(0x80 | (codePoint >> (6 * following) & 0x3F)));
    }

    // The ranges of the second byte exclude overlong forms, surrogates and values past U+10FFFF (RFC 3629).
    private protected override int Decode(ReadOnlySpan<byte> bytes, ref int position)
    {
        int first = bytes[position++];
        if (first < 0xC2 || first > 0xF4)
            return first < 0x80 ? first : Replacement;
        int following = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3, codePoint = first & (0x3F >> following);
        int low = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80, high = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
        for (; following > 0; following--, low = 0x80, high = 0xBF)
        {
            if (position == bytes.Length || bytes[position] < low || bytes[position] > high)
                return Replacement;
            codePoint = codePoint << 6 | (bytes[position++] & 0x3F);
        }
        return codePoint;
    }
}

[DefinedIn("System.Text.Encoding.Extensions")]
public class ASCIIEncoding : Encoding
{
    private protected override string Name => "us-ascii";

    private protected override void Encode(int codePoint, List<byte> bytes) => Latin1Encoding.EncodeBelow(0x80, codePoint, bytes);

    private protected override int Decode(ReadOnlySpan<byte> bytes, ref int position) =>
        bytes[position++] < 0x80 ? bytes[position - 1] : '?';
}

internal sealed class Latin1Encoding : Encoding
{
    private protected override string Name => "iso-8859-1";

    // Each UTF-16 unit that does not fit becomes a question mark.
    internal static void EncodeBelow(int limit, int codePoint, List<byte> bytes)
    {
        bytes.Add((byte)(codePoint < limit ? codePoint : '?'));
        if (codePoint > char.MaxValue)
            bytes.Add((byte)'?');
    }

    private protected override void Encode(int codePoint, List<byte> bytes) => EncodeBelow(0x100, codePoint, bytes);

    private protected override int Decode(ReadOnlySpan<byte> bytes, ref int position) => bytes[position++];
}

[DefinedIn("System.Text.Encoding.Extensions")]
public class UnicodeEncoding : Encoding
{
    private readonly int _firstShift;

    public UnicodeEncoding() : this(false, true) { }
    public UnicodeEncoding(bool bigEndian, bool byteOrderMark) =>
        (_firstShift, HasByteOrderMark) = (bigEndian ? 8 : 0, byteOrderMark);

    private protected override string Name => _firstShift == 0 ? "utf-16" : "utf-16BE";

    private protected override void Encode(int codePoint, List<byte> bytes)
    {
        foreach (char unit in char.ConvertFromUtf32(codePoint))
        {
            bytes.Add((byte)(unit >> _firstShift));
            bytes.Add((byte)(unit >> (8 - _firstShift)));
        }
    }

    private char UnitAt(ReadOnlySpan<byte> bytes, int position) =>
        (char)(position + 1 < bytes.Length
            ? bytes[position] << _firstShift | bytes[position + 1] << (8 - _firstShift) : Replacement);

    private protected override int Decode(ReadOnlySpan<byte> bytes, ref int position)
    {
        char unit = UnitAt(bytes, position), next = UnitAt(bytes, position + 2);
        bool pair = char.IsSurrogatePair(unit, next);
        position += pair ? 4 : 2;
        return pair ? char.ConvertToUtf32(unit, next) : char.IsSurrogate(unit) ? Replacement : unit;
    }
}

[DefinedIn("System.Text.Encoding.Extensions")]
public sealed class UTF32Encoding : Encoding
{
    public UTF32Encoding() => HasByteOrderMark = true;

    private protected override string Name => "utf-32";

    private protected override void Encode(int codePoint, List<byte> bytes) => bytes.AddRange(BitConverter.GetBytes(codePoint));

    private protected override int Decode(ReadOnlySpan<byte> bytes, ref int position)
    {
        int codePoint = position + 4 <= bytes.Length ? BitConverter.ToInt32(bytes.Slice(position)) : -1;
        position += 4;
        return (uint)codePoint > 0x10FFFF || (codePoint & ~0x7FF) == 0xD800 ? Replacement : codePoint;
    }
}

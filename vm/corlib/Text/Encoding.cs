// UTF-8, UTF-16 and ASCII. What cannot be converted becomes U+FFFD, or '?' in ASCII.
using System.Collections.Generic;
using Hoist;

namespace System.Text;

public abstract class Encoding
{
    private static Encoding s_default, s_utf8, s_unicode, s_ascii;

    private protected Encoding() { }

    public static Encoding Default => s_default ?? (s_default = new UTF8Encoding(false));
    public static Encoding UTF8 => s_utf8 ?? (s_utf8 = new UTF8Encoding(true));
    public static Encoding Unicode => s_unicode ?? (s_unicode = new UnicodeEncoding());
    public static Encoding ASCII => s_ascii ?? (s_ascii = new ASCIIEncoding());

    public abstract string WebName { get; }
    public virtual byte[] GetPreamble() => Array.Empty<byte>();

    private protected abstract void Encode(int codePoint, List<byte> bytes);

    // Gives the code point at `index` and steps over it.
    private protected abstract int Decode(ReadOnlySpan<byte> bytes, ref int index);

    public virtual byte[] GetBytes(string s)
    {
        Throw.IfNull(s, nameof(s));
        List<byte> bytes = new List<byte>(s.Length);
        for (int i = 0; i < s.Length; i++)
        {
            char c = s[i];
            bool isPair = char.IsHighSurrogate(c) && i + 1 < s.Length && char.IsLowSurrogate(s[i + 1]);
            Encode(isPair ? char.ConvertToUtf32(c, s[++i]) : char.IsSurrogate(c) ? 0xFFFD : c, bytes);
        }
        return bytes.ToArray();
    }

    public virtual byte[] GetBytes(char[] chars) => GetBytes(new string(chars ?? throw new ArgumentNullException(nameof(chars))));
    public virtual int GetByteCount(string s) => GetBytes(s).Length;
    public virtual char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();
    public virtual string GetString(byte[] bytes) => GetString(bytes, 0, bytes == null ? 0 : bytes.Length);

    public virtual string GetString(byte[] bytes, int index, int count)
    {
        Throw.IfNull(bytes, nameof(bytes));
        return GetString(new ReadOnlySpan<byte>(bytes, index, count));
    }

    public string GetString(ReadOnlySpan<byte> bytes)
    {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < bytes.Length;)
        {
            int c = Decode(bytes, ref index);
            if (c > char.MaxValue)
                text.Append(char.ConvertFromUtf32(c));
            else
                text.Append((char)c);
        }
        return text.ToString();
    }
}

[DefinedIn("System.Text.Encoding.Extensions")]
public class UTF8Encoding : Encoding
{
    private readonly bool _hasMark;

    public UTF8Encoding() { }
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) => _hasMark = encoderShouldEmitUTF8Identifier;

    public override string WebName => "utf-8";
    public override byte[] GetPreamble() => GetBytes(_hasMark ? "\uFEFF" : "");

    private protected override void Encode(int codePoint, List<byte> bytes)
    {
        int following = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        bytes.Add((byte)(following == 0 ? codePoint : 0xFF80 >> following | codePoint >> 6 * following));
        while (following-- > 0)
            bytes.Add((byte)(0x80 | codePoint >> 6 * following & 0x3F));
    }

    // The second byte's range rules out long forms, surrogates and what lies past U+10FFFF (Unicode, table 3-7).
    private protected override int Decode(ReadOnlySpan<byte> bytes, ref int index)
    {
        int lead = bytes[index++];
        if (lead < 0xC2 || lead > 0xF4)
            return lead < 0x80 ? lead : 0xFFFD;
        int following = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3, codePoint = lead & 0x3F >> following;
        int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80, greatest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        for (; following > 0; following--, least = 0x80, greatest = 0xBF)
        {
            if (index == bytes.Length || bytes[index] < least || bytes[index] > greatest)
                return 0xFFFD;
            codePoint = codePoint << 6 | bytes[index++] & 0x3F;
        }
        return codePoint;
    }
}

[DefinedIn("System.Text.Encoding.Extensions")]
public class UnicodeEncoding : Encoding
{
    public override string WebName => "utf-16";
    public override byte[] GetPreamble() => GetBytes("\uFEFF");

    private protected override void Encode(int codePoint, List<byte> bytes)
    {
        foreach (char unit in char.ConvertFromUtf32(codePoint))
        {
            bytes.Add((byte)unit);
            bytes.Add((byte)(unit >> 8));
        }
    }

    private protected override int Decode(ReadOnlySpan<byte> bytes, ref int index)
    {
        char unit = UnitAt(bytes, index), next = UnitAt(bytes, index + 2);
        bool isPair = char.IsHighSurrogate(unit) && char.IsLowSurrogate(next);
        index += isPair ? 4 : 2;
        return isPair ? char.ConvertToUtf32(unit, next) : char.IsSurrogate(unit) ? 0xFFFD : unit;
    }

    private static char UnitAt(ReadOnlySpan<byte> bytes, int index) =>
        index + 1 < bytes.Length ? (char)(bytes[index] | bytes[index + 1] << 8) : '\uFFFD';
}

[DefinedIn("System.Text.Encoding.Extensions")]
public class ASCIIEncoding : Encoding
{
    public override string WebName => "us-ascii";

    private protected override void Encode(int codePoint, List<byte> bytes)
    {
        bytes.Add((byte)(codePoint < 0x80 ? codePoint : '?'));
        if (codePoint > char.MaxValue)
            bytes.Add((byte)'?');
    }

    private protected override int Decode(ReadOnlySpan<byte> bytes, ref int index) => bytes[index++] < 0x80 ? bytes[index - 1] : '?';
}

// 128-bit identifiers.
using System.Globalization;
using Hoist;

namespace System;

public readonly struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>, IFormattable, ISpanParsable<Guid>, ITextParsable<Guid>
{
    public static readonly Guid Empty;

    // The hexadecimal digits as they are written, eight to a field.
    private readonly uint _first, _second, _third, _fourth;

    private Guid(ulong high, ulong low) =>
        (_first, _second, _third, _fourth) = ((uint)(high >> 32), (uint)high, (uint)(low >> 32), (uint)low);

    public Guid(string g) => this = Parse(g ?? throw new ArgumentNullException(nameof(g)));

    public Guid(byte[] b) : this(new ReadOnlySpan<byte>(b ?? throw new ArgumentNullException(nameof(b)))) { }

    public Guid(ReadOnlySpan<byte> b)
    {
        if (b.Length != 16)
            Throw.Argument("Byte array for Guid must be exactly 16 bytes long.", nameof(b));
        ulong high = 0, low = 0;
        for (int i = 0; i < 8; i++)
            (high, low) = (high << 8 | b[ByteOrder[i]], low << 8 | b[8 + i]);
        this = new Guid(high, low);
    }

    // As bytes, the first three groups of digits are little-endian.
    private static ReadOnlySpan<byte> ByteOrder => [3, 2, 1, 0, 5, 4, 7, 6];

    private ulong High => (ulong)_first << 32 | _second;
    private ulong Low => (ulong)_third << 32 | _fourth;

    // Version 4, variant 1: all other bits are random.
    public static Guid NewGuid() =>
        new((ulong)Native.RandomSeed() & ~0xF000UL | 0x4000, (ulong)Native.RandomSeed() >> 2 | 1UL << 63);

    public byte[] ToByteArray()
    {
        var bytes = new byte[16];
        for (int i = 0; i < 8; i++)
            (bytes[ByteOrder[i]], bytes[8 + i]) = ((byte)(High >> 56 - 8 * i), (byte)(Low >> 56 - 8 * i));
        return bytes;
    }

    public static Guid Parse(string input) =>
        TryParse(input ?? throw new ArgumentNullException(nameof(input)), out Guid result) ? result
        : throw new FormatException(input.Contains('-') && input.Trim().Length >= 32
            ? "Guid should contain 32 digits with 4 dashes (xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx)."
            : "Unrecognized Guid format.");

    public static bool TryParse(string input, out Guid result)
    {
        result = Empty;
        input = input?.Trim();
        if (input is ['{', .., '}'] or ['(', .., ')'] && input.Length == 38)
            input = input[1..^1];
        if (input is { Length: 36 } && input[8] == '-' && input[13] == '-' && input[18] == '-' && input[23] == '-')
            input = input.Replace("-", "");
        if (input is not { Length: 32 } || !ulong.TryParse(input.AsSpan(0, 16), NumberStyles.AllowHexSpecifier, null, out ulong high) ||
            !ulong.TryParse(input.AsSpan(16), NumberStyles.AllowHexSpecifier, null, out ulong low))
            return false;
        result = new Guid(high, low);
        return true;
    }

    public static Guid Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out Guid result) => TryParse(s, out result);

    public override string ToString() =>
        $"{_first:x8}-{_second >> 16:x4}-{_second & 0xFFFF:x4}-{_third >> 16:x4}-{_third & 0xFFFF:x4}{_fourth:x8}";
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) => format switch
    {
        null or "" or "D" or "d" => ToString(),
        "N" or "n" => $"{High:x16}{Low:x16}",
        "B" or "b" => "{" + ToString() + "}",
        "P" or "p" => "(" + ToString() + ")",
        "X" or "x" => $"{{0x{_first:x8},0x{_second >> 16:x4},0x{_second & 0xFFFF:x4},{{{string.Join(",", Array.ConvertAll(ToByteArray()[8..], b => $"0x{b:x2}"))}}}}}",
        _ => throw new FormatException("Format string can be only \"D\", \"d\", \"N\", \"n\", \"P\", \"p\", \"B\", \"b\", \"X\" or \"x\"."),
    };

    public int CompareTo(Guid value) => High != value.High ? High.CompareTo(value.High) : Low.CompareTo(value.Low);
    public int CompareTo(object value) => value is Guid other ? CompareTo(other) : Primitives.CompareToOther(value, "GUID");
    public bool Equals(Guid g) => High == g.High && Low == g.Low;
    public override bool Equals(object o) => o is Guid other && Equals(other);

    public override int GetHashCode()
    {
        ReadOnlySpan<uint> tail = [_third, _fourth];
        uint hash = _first ^ System.Numerics.BitOperations.RotateLeft(_second, 16);
        for (int i = 0; i < 8; i++)
            hash ^= (tail[i / 4] >> 24 - 8 * (i % 4) & 0xFF) << 8 * (i % 4);
        return (int)hash;
    }

    public static bool operator ==(Guid a, Guid b) => a.Equals(b);
    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);
    public static bool operator <(Guid left, Guid right) => left.CompareTo(right) < 0;
    public static bool operator <=(Guid left, Guid right) => left.CompareTo(right) <= 0;
    public static bool operator >(Guid left, Guid right) => left.CompareTo(right) > 0;
    public static bool operator >=(Guid left, Guid right) => left.CompareTo(right) >= 0;
}

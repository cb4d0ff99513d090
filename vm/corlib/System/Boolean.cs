using Hoist;

namespace System;

public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, IConvertible, IBuiltInConvertible,
    ISpanParsable<bool>, ITextParsable<bool>
{
    public static readonly string TrueString = "True";
    public static readonly string FalseString = "False";

    private readonly bool _value;

    public TypeCode GetTypeCode() => TypeCode.Boolean;
    public bool Equals(bool obj) => _value == obj;
    public override bool Equals(object obj) => obj is bool other && _value == other;
    public override int GetHashCode() => _value ? 1 : 0;
    public int CompareTo(bool value) => _value == value ? 0 : _value ? 1 : -1;
    public int CompareTo(object obj) => obj is bool other ? CompareTo(other) : Primitives.CompareToOther(obj, nameof(Boolean));

    public override string ToString() => _value ? "True" : "False";
    public string ToString(IFormatProvider provider) => ToString();

    public static bool Parse(string value) => Parse(string.Required(value, nameof(value)));

    public static bool Parse(ReadOnlySpan<char> value)
    {
        if (!TryParse(value, out bool result))
            Throw.Format("String '" + value.ToString() + "' was not recognized as a valid Boolean.");
        return result;
    }

    public static bool TryParse(string value, out bool result) => TryParse(value.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<char> value, out bool result)
    {
        value = value.Trim().Trim('\0').Trim();
        result = Chars.Equal(value, "True", true);
        return result || Chars.Equal(value, "False", true);
    }

    static bool IParsable<bool>.Parse(string s, IFormatProvider provider) => Parse(s);
    static bool IParsable<bool>.TryParse(string s, IFormatProvider provider, out bool result) => TryParse(s, out result);
}

// Text as Unicode scalar values.
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using Hoist;

namespace System.Text;

public readonly struct Rune : IComparable<Rune>, IEquatable<Rune>
{
    private readonly int _value;

    public Rune(char ch) => _value = Checked(ch, nameof(ch));
    public Rune(int value) => _value = Checked(value, nameof(value));
    public Rune(uint value) : this((int)value) { }
    public Rune(char highSurrogate, char lowSurrogate) => _value = char.ConvertToUtf32(highSurrogate, lowSurrogate);

    private static int Checked(int value, string name) => IsValid(value) ? value : throw new ArgumentOutOfRangeException(name);

    public static Rune ReplacementChar => new Rune(0xFFFD);

    public static bool IsValid(int value) => (uint)value <= 0x10FFFF && (value & ~0x7FF) != 0xD800;
    public static bool IsValid(uint value) => IsValid((int)value);

    public int Value => _value;
    public bool IsAscii => _value < 0x80;
    public bool IsBmp => _value <= char.MaxValue;
    public int Plane => _value >> 16;
    public int Utf16SequenceLength => IsBmp ? 1 : 2;
    public int Utf8SequenceLength => IsAscii ? 1 : _value < 0x800 ? 2 : IsBmp ? 3 : 4;

    public static Rune GetRuneAt(string input, int index) => new Rune(char.ConvertToUtf32(input, index));

    // A lone surrogate reads as the replacement character.
    internal static Rune At(string text, int index) =>
        char.IsSurrogatePair(text, index)
            ? new Rune(text[index], text[index + 1]) : char.IsSurrogate(text[index]) ? ReplacementChar : new Rune(text[index]);

    public static UnicodeCategory GetUnicodeCategory(Rune value) => (UnicodeCategory)Native.CategoryOf(value._value);
    public static double GetNumericValue(Rune value) => Native.NumericValue(value._value);
    public static bool IsDigit(Rune value) => char.IsDigit(value.ToString(), 0);
    public static bool IsLetter(Rune value) => char.IsLetter(value.ToString(), 0);
    public static bool IsLetterOrDigit(Rune value) => char.IsLetterOrDigit(value.ToString(), 0);
    public static bool IsLower(Rune value) => char.IsLower(value.ToString(), 0);
    public static bool IsUpper(Rune value) => char.IsUpper(value.ToString(), 0);
    public static bool IsPunctuation(Rune value) => char.IsPunctuation(value.ToString(), 0);
    public static bool IsWhiteSpace(Rune value) => char.IsWhiteSpace(value.ToString(), 0);
    public static Rune ToLowerInvariant(Rune value) => new Rune(Native.ChangeCase(value._value, false));
    public static Rune ToUpperInvariant(Rune value) => new Rune(Native.ChangeCase(value._value, true));

    public int CompareTo(Rune other) => _value - other._value;
    public bool Equals(Rune other) => _value == other._value;
    public override bool Equals(object obj) => obj is Rune other && Equals(other);
    public override int GetHashCode() => _value;
    public override string ToString() => char.ConvertFromUtf32(_value);

    public static bool operator ==(Rune left, Rune right) => left._value == right._value;
    public static bool operator !=(Rune left, Rune right) => left._value != right._value;
    public static bool operator <(Rune left, Rune right) => left._value < right._value;
    public static bool operator >(Rune left, Rune right) => left._value > right._value;
    public static explicit operator Rune(char ch) => new Rune(ch);
    public static explicit operator Rune(int value) => new Rune(value);
}

public struct StringRuneEnumerator : IEnumerable<Rune>, IEnumerator<Rune>
{
    private readonly string _text;
    private int _next;

    internal StringRuneEnumerator(string text) => _text = text;

    public Rune Current { get; private set; }

    public bool MoveNext()
    {
        if (_next >= _text.AsSpan().Length)
            return false;
        Current = Rune.At(_text, _next);
        _next += Current.Utf16SequenceLength;
        return true;
    }

    public StringRuneEnumerator GetEnumerator() => this;

    object IEnumerator.Current => Current;
    void IEnumerator.Reset() => _next = 0;
    void IDisposable.Dispose() { }
    IEnumerator<Rune> IEnumerable<Rune>.GetEnumerator() => this;
    IEnumerator IEnumerable.GetEnumerator() => this;
}

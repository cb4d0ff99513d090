// Strings: layout, creation, comparison and concatenation. The characters run on from _firstChar.
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;
using Hoist;

namespace System;

public sealed partial class String :
    IComparable, IComparable<string>, IEquatable<string>, IEnumerable<char>, ICloneable, IConvertible, IBuiltInConvertible,
    ISpanParsable<string>, ITextParsable<string>
{
    // Up to this length, a loop here beats a call to C.
    private const int ShortLength = 32;

    public static readonly string Empty = "";

    private readonly int _length;
    private char _firstChar;

    // For each constructor, the VM calls the Construct with the same parameters.
    public extern String(char[] value);
    public extern String(char[] value, int startIndex, int length);
    public extern String(char c, int count);
    public extern String(ReadOnlySpan<char> value);

    private static string Construct(char[] value) => Construct(new ReadOnlySpan<char>(value));

    private static string Construct(ReadOnlySpan<char> value) => FromChars(ref value._reference, value.Length);

    private static string Construct(char[] value, int startIndex, int length)
    {
        Throw.IfNull(value, nameof(value));
        Throw.IfNegative(startIndex, nameof(startIndex));
        Throw.IfNegative(length, nameof(length));
        Throw.IfGreaterThan(startIndex, value.Length - length, nameof(startIndex));
        return Construct(new ReadOnlySpan<char>(value, startIndex, length));
    }

    private static string Construct(char c, int count)
    {
        Throw.IfNegative(count, nameof(count));
        string text = Allocate(count);
        Runs.Fill(ref text._firstChar, count, c);
        return text;
    }

    // For the caller to fill.
    internal static string Allocate(int length) => length == 0 ? "" : Made(Native.AllocateString(length));

    internal static string FromChars(ref char first, int length) =>
        length == 0 ? "" : Made(Native.StringOfChars(ref first, length));

    private static string Made(string text) => Unsafe.As<string>(Hoist.Runtime.Allocated(text));

    // The characters of an argument that may not be null.
    internal static ReadOnlySpan<char> Required(string value, string name)
    {
        Throw.IfNull(value, name);
        return value.All;
    }

    internal ref char At(int index) => ref Unsafe.Add(ref _firstChar, index);

    private ReadOnlySpan<char> All => new ReadOnlySpan<char>(ref _firstChar, _length);

    private ReadOnlySpan<char> Part(int start, int length) => new ReadOnlySpan<char>(ref At(start), length);

    // Fills part of a new string, and returns the position after it.
    private int Put(int position, ReadOnlySpan<char> text)
    {
        Chars.Move(ref At(position), ref text._reference, text.Length);
        return position + text.Length;
    }

    public int Length => _length;

    [IndexerName("Chars")]
    public char this[int index]
    {
        get
        {
            if ((uint)index >= (uint)_length)
                Throw.IndexOutOfRange();
            return Unsafe.Add(ref _firstChar, index);
        }
    }

    public static implicit operator ReadOnlySpan<char>(string value) =>
        (object)value == null ? default(ReadOnlySpan<char>) : value.All;

    public static bool IsNullOrEmpty(string value) => (object)value == null || value._length == 0;
    public static bool IsNullOrWhiteSpace(string value) => value.AsSpan().IsWhiteSpace();

    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;
    public object Clone() => this;
    public TypeCode GetTypeCode() => TypeCode.String;
    static string IParsable<string>.Parse(string s, IFormatProvider provider) => Check.NotNull(s, nameof(s));
    static bool IParsable<string>.TryParse(string s, IFormatProvider provider, out string result) => (result = s) != null;

    public static string Copy(string str) => Construct(Required(str, nameof(str)));

    public static string Intern(string str)
    {
        Throw.IfNull(str, nameof(str));
        return Native.InternString(str, true);
    }

    public static string IsInterned(string str)
    {
        Throw.IfNull(str, nameof(str));
        return Native.InternString(str, false);
    }

    public StringRuneEnumerator EnumerateRunes() => new StringRuneEnumerator(this);
    public CharEnumerator GetEnumerator() => new CharEnumerator(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    // Copying out

    public char[] ToCharArray() => All.ToArray();

    public char[] ToCharArray(int startIndex, int length)
    {
        Throw.IfNegative(startIndex, nameof(startIndex));
        Throw.IfGreaterThan(startIndex, _length - length, nameof(startIndex));
        Throw.IfNegative(length, nameof(length));
        return Part(startIndex, length).ToArray();
    }

    public void CopyTo(Span<char> destination) => All.CopyTo(destination);
    public bool TryCopyTo(Span<char> destination) => All.TryCopyTo(destination);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        Throw.IfNull(destination, nameof(destination));
        Throw.IfNegative(count, nameof(count));
        Throw.IfNegative(sourceIndex, nameof(sourceIndex));
        Throw.IfGreaterThan(count, _length - sourceIndex, nameof(sourceIndex));
        Throw.IfGreaterThan(destinationIndex, destination.Length - count, nameof(destinationIndex));
        Throw.IfNegative(destinationIndex, nameof(destinationIndex));
        Part(sourceIndex, count).CopyTo(new Span<char>(destination, destinationIndex, count));
    }

    // The end of every TryFormat.
    internal bool TryWrite(Span<char> destination, out int charsWritten)
    {
        bool fits = TryCopyTo(destination);
        charsWritten = fits ? _length : 0;
        return fits;
    }

    // Equality and order

    // The length and the characters, with the zeros that pad the object, make whole 64-bit words.
    private ulong Word(int index) => Unsafe.Add(ref Unsafe.As<int, ulong>(ref Unsafe.AsRef(in _length)), index);

    private int LastWord => (_length + 1) >> 2;

    public static bool Equals(string a, string b) =>
        (object)a == (object)b || ((object)a != null && (object)b != null && a.Word(0) == b.Word(0) && a.HasSameWords(b));

    private bool HasSameWords(string other)
    {
        if (_length > ShortLength)
            return Native.CompareChars(ref _firstChar, ref other._firstChar, _length) == 0;
        for (int i = LastWord; i > 0; i--)
        {
            if (Word(i) != other.Word(i))
                return false;
        }
        return true;
    }

    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);

    public bool Equals(string value) => Equals(this, value);
    public override bool Equals(object obj) => Equals(this, obj as string);
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);
    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        Chars.IgnoresCase(comparisonType) && (object)a != null && (object)b != null ? Chars.Equal(a.All, b.All, true) : a == b;

    private const ulong HashFactor = 0x9E3779B97F4A7C15;

    public override int GetHashCode()
    {
        ulong hash = 0;
        for (int i = LastWord; i >= 0; i--)
        {
            hash = (hash ^ Word(i)) * HashFactor;
            hash ^= hash >> 32;
        }
        return (int)hash;
    }

    public int GetHashCode(StringComparison comparisonType) =>
        Chars.IgnoresCase(comparisonType) ? Chars.HashIgnoringCase(All) : GetHashCode();
    public static int GetHashCode(ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Chars.IgnoresCase(comparisonType) ? Chars.HashIgnoringCase(value) : GetHashCode(value);

    // Puts together the words that a string of these characters would have.
    public static int GetHashCode(ReadOnlySpan<char> value)
    {
        ulong hash = 0;
        for (int first = (value.Length + 1 & ~3) - 2; first >= -2; first -= 4)
        {
            ulong word = first < 0 ? (uint)value.Length : 0;
            for (int i = Math.Max(first, 0); i < first + 4 && i < value.Length; i++)
                word |= (ulong)value[i] << 16 * (i - first);
            hash = (hash ^ word) * HashFactor;
            hash ^= hash >> 32;
        }
        return (int)hash;
    }

    // .NET compares the first characters and then pairs, so the zero after a string can be the one that differs.
    public static int CompareOrdinal(string strA, string strB)
    {
        if ((object)strA == null || (object)strB == null)
            return Compare(strA, strB, false);
        int order = strA._firstChar != strB._firstChar ? strA._firstChar - strB._firstChar
            : Native.CompareChars(ref strA._firstChar, ref strB._firstChar, Math.Min(strA._length, strB._length) + 1 & ~1);
        return order != 0 ? order : strA._length - strB._length;
    }
    public static int Compare(string strA, string strB) => Compare(strA, strB, false);
    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal ? CompareOrdinal(strA, strB) : Compare(strA, strB, Chars.IgnoresCase(comparisonType));
    public static int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture) => Compare(strA, strB, ignoreCase);

    public static int Compare(string strA, string strB, bool ignoreCase)
    {
        if ((object)strA == null || (object)strB == null)
            return (object)strA == (object)strB ? 0 : (object)strA == null ? -1 : 1;
        return Chars.Compare(strA.All, strB.All, ignoreCase);
    }

    public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, false);
    public static int Compare(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, false);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
        Compare(strA, indexA, strB, indexB, length, Chars.IgnoresCase(comparisonType));

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase,
        CultureInfo culture) =>
        Compare(strA, indexA, strB, indexB, length, ignoreCase);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase)
    {
        if ((object)strA == null || (object)strB == null)
            return Compare(strA, strB, false);
        Throw.IfNegative(length, nameof(length));
        return Chars.Compare(strA.AtMost(indexA, length, nameof(indexA)), strB.AtMost(indexB, length, nameof(indexB)),
            ignoreCase);
    }

    private ReadOnlySpan<char> AtMost(int start, int length, string name)
    {
        if ((uint)start > (uint)_length)
            Throw.IndexMustBeLessOrEqual(name);
        return Part(start, Math.Min(length, _length - start));
    }

    public int CompareTo(string strB) => Compare(this, strB, false);
    public int CompareTo(object value) =>
        value is string other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(String));

    // Concatenation

    public static string Concat(string str0, string str1)
    {
        if (IsNullOrEmpty(str0))
            return str1 ?? "";
        if (IsNullOrEmpty(str1))
            return str0;
        return Made(Native.ConcatStrings(str0, str1));
    }

    public static string Concat(string str0, string str1, string str2)
    {
        if (IsNullOrEmpty(str0))
            return Concat(str1, str2);
        if (IsNullOrEmpty(str1) || IsNullOrEmpty(str2))
            return Concat(str0, IsNullOrEmpty(str1) ? str2 : str1);
        return Concat(str0.All, str1.All, str2.All);
    }

    public static string Concat(string str0, string str1, string str2, string str3)
    {
        if (IsNullOrEmpty(str0))
            return Concat(str1, str2, str3);
        if (IsNullOrEmpty(str1))
            return Concat(str0, str2, str3);
        return Concat(str0.All, str1.All, str2.AsSpan(), str3.AsSpan());
    }

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1)
    {
        string text = Allocate(checked(str0.Length + str1.Length));
        text.Put(text.Put(0, str0), str1);
        return text;
    }

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2)
    {
        string text = Allocate(checked(str0.Length + str1.Length + str2.Length));
        text.Put(text.Put(text.Put(0, str0), str1), str2);
        return text;
    }

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2,
        ReadOnlySpan<char> str3)
    {
        string text = Allocate(checked(str0.Length + str1.Length + str2.Length + str3.Length));
        text.Put(text.Put(text.Put(text.Put(0, str0), str1), str2), str3);
        return text;
    }

    private static string TextOf(object value) => value == null ? null : value.ToString();

    public static string Concat(object arg0) => TextOf(arg0) ?? "";
    public static string Concat(object arg0, object arg1) => Concat(TextOf(arg0), TextOf(arg1));
    public static string Concat(object arg0, object arg1, object arg2) => Concat(TextOf(arg0), TextOf(arg1), TextOf(arg2));
    public static string Concat(params string[] values) => Join("", Listed(values, nameof(values)));
    public static string Concat(params ReadOnlySpan<string> values) => Join("", values);
    public static string Concat(params object[] args) => Join("", Listed(args, nameof(args)));
    public static string Concat(params ReadOnlySpan<object> args) => Join("", args);
    public static string Concat(IEnumerable<string> values) => Join("", values);
    public static string Concat<T>(IEnumerable<T> values) => Join("", values);

    // The items of an array argument that may not be null.
    internal static ReadOnlySpan<T> Listed<T>(T[] values, string name)
    {
        Throw.IfNull(values, name);
        return new ReadOnlySpan<T>(values);
    }

    public static string Join(string separator, params string[] value) => Join(separator, Listed(value, nameof(value)));
    public static string Join(string separator, params object[] values) => Join(separator, Listed(values, nameof(values)));
    public static string Join(string separator, params ReadOnlySpan<object> values) =>
        StringBuilder.Rent().AppendJoin(separator, values).Finish();
    public static string Join(string separator, IEnumerable<string> values) =>
        values is List<string> list ? Join(separator, new ReadOnlySpan<string>(list.items, 0, list.size)) : Join<string>(separator, values);
    public static string Join<T>(string separator, IEnumerable<T> values) =>
        StringBuilder.Rent().AppendJoin(separator, values).Finish();
    public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);
    public static string Join(char separator, params ReadOnlySpan<string> value) => Join(separator.ToString(), value);
    public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);
    public static string Join(char separator, params ReadOnlySpan<object> values) => Join(separator.ToString(), values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);
    public static string Join(char separator, string[] value, int startIndex, int count) =>
        Join(separator.ToString(), value, startIndex, count);

    public static string Join(string separator, string[] value, int startIndex, int count)
    {
        Throw.IfNull(value, nameof(value));
        Throw.IfNegative(startIndex, nameof(startIndex));
        Throw.IfNegative(count, nameof(count));
        Throw.IfGreaterThan(startIndex, value.Length - count, nameof(startIndex));
        return Join(separator, new ReadOnlySpan<string>(value, startIndex, count));
    }

    public static string Join(string separator, params ReadOnlySpan<string> value)
    {
        if (value.Length <= 1)
            return value.IsEmpty ? "" : value[0] ?? "";
        long length = (long)separator.AsSpan().Length * (value.Length - 1);
        for (int i = 0; i < value.Length; i++)
            length += value[i].AsSpan().Length;
        string text = Allocate((int)Math.Min(length, int.MaxValue));
        int position = text.Put(0, value[0]);
        for (int i = 1; i < value.Length; i++)
            position = text.Put(IsNullOrEmpty(separator) ? position : text.Put(position, separator), value[i]);
        return text;
    }

    // Composite formatting

    public static string Format(string format, object arg0) => Format((IFormatProvider)null, format, arg0);
    public static string Format(string format, object arg0, object arg1) => Format((IFormatProvider)null, format, arg0, arg1);
    public static string Format(string format, object arg0, object arg1, object arg2) =>
        Format((IFormatProvider)null, format, arg0, arg1, arg2);
    public static string Format(string format, params object[] args) => Format((IFormatProvider)null, format, args);
    public static string Format(string format, params ReadOnlySpan<object> args) => Format((IFormatProvider)null, format, args);

    public static string Format(IFormatProvider provider, string format, object arg0) =>
        StringBuilder.Rent().AppendFormat(provider, format, arg0).Finish();

    public static string Format(IFormatProvider provider, string format, object arg0, object arg1) =>
        StringBuilder.Rent().AppendFormat(provider, format, arg0, arg1).Finish();

    public static string Format(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        StringBuilder.Rent().AppendFormat(provider, format, arg0, arg1, arg2).Finish();

    public static string Format(IFormatProvider provider, string format, params object[] args) =>
        StringBuilder.Rent().AppendFormat(provider, format, args).Finish();

    public static string Format(IFormatProvider provider, string format, params ReadOnlySpan<object> args) =>
        StringBuilder.Rent().AppendFormat(provider, format, args).Finish();

    public static string Create(IFormatProvider provider,
        [InterpolatedStringHandlerArgument("provider")] ref DefaultInterpolatedStringHandler handler) =>
            handler.ToStringAndClear();

    public static string Create<TState>(int length, TState state, Buffers.SpanAction<char, TState> action)
        where TState : allows ref struct
    {
        Throw.IfNull(action, nameof(action));
        Throw.IfNegative(length, nameof(length));
        string text = Allocate(length);
        if (length > 0)
            action(new Span<char>(ref text._firstChar, length), state);
        return text;
    }
}

public sealed class CharEnumerator : IEnumerator<char>, ICloneable
{
    private readonly string _text;
    private int _index = -1;

    internal CharEnumerator(string text) => _text = text;

    public char Current
    {
        get
        {
            if ((uint)_index >= (uint)_text.Length)
                ArrayEnumerator.ThrowNoCurrent(_index);
            return _text[_index];
        }
    }

    object IEnumerator.Current => Current;

    public bool MoveNext() => _index < _text.Length && ++_index < _text.Length;
    public void Reset() => _index = -1;
    public void Dispose() { }
    public object Clone() => MemberwiseClone();
}

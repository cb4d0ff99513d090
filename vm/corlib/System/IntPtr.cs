// The native integer types, which are 64 bits wide.
using Hoist;

namespace System;

public readonly struct IntPtr : IComparable, IComparable<nint>, IEquatable<nint>, ISpanFormattable
{
    public static readonly nint Zero;

    private readonly nint _value;

    public IntPtr(int value) => _value = value;
    public IntPtr(long value) => _value = (nint)value;

    public static int Size => 8;
    public static nint MaxValue => unchecked((nint)long.MaxValue);
    public static nint MinValue => unchecked((nint)long.MinValue);

    public int ToInt32() => checked((int)_value);
    public long ToInt64() => _value;

    public bool Equals(nint other) => _value == other;
    public override bool Equals(object obj) => obj is nint other && _value == other;
    public override int GetHashCode() => ToInt64().GetHashCode();
    public int CompareTo(nint value) => ToInt64().CompareTo((long)value);
    public int CompareTo(object value) =>
        value is nint other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(IntPtr));

    public override string ToString() => ToInt64().ToString();
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) => ToInt64().ToString(format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    // Compilers before C# 11 call these.
    public static explicit operator nint(int value) => value;
    public static explicit operator nint(long value) => (nint)value;
    public static explicit operator int(nint value) => checked((int)value);
    public static explicit operator long(nint value) => value;
    public static bool operator ==(nint value1, nint value2) => value1 == value2;
    public static bool operator !=(nint value1, nint value2) => value1 != value2;
}

public readonly struct UIntPtr : IComparable, IComparable<nuint>, IEquatable<nuint>, ISpanFormattable
{
    public static readonly nuint Zero;

    private readonly nuint _value;

    public UIntPtr(uint value) => _value = value;
    public UIntPtr(ulong value) => _value = (nuint)value;

    public static int Size => 8;
    public static nuint MaxValue => unchecked((nuint)ulong.MaxValue);
    public static nuint MinValue => unchecked((nuint)ulong.MinValue);

    public uint ToUInt32() => checked((uint)_value);
    public ulong ToUInt64() => _value;

    public bool Equals(nuint other) => _value == other;
    public override bool Equals(object obj) => obj is nuint other && _value == other;
    public override int GetHashCode() => ToUInt64().GetHashCode();
    public int CompareTo(nuint value) => ToUInt64().CompareTo((ulong)value);
    public int CompareTo(object value) =>
        value is nuint other ? CompareTo(other) : Primitives.CompareToOther(value, nameof(UIntPtr));

    public override string ToString() => ToUInt64().ToString();
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) => ToUInt64().ToString(format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString(), provider).TryWrite(destination, out charsWritten);

    // Compilers before C# 11 call these.
    public static explicit operator nuint(uint value) => value;
    public static explicit operator nuint(ulong value) => (nuint)value;
    public static explicit operator uint(nuint value) => checked((uint)value);
    public static explicit operator ulong(nuint value) => value;
    public static bool operator ==(nuint value1, nuint value2) => value1 == value2;
    public static bool operator !=(nuint value1, nuint value2) => value1 != value2;
}

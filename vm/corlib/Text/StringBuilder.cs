// Growing text in one array. The library formats into these too, renting one and finishing it into a string.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hoist;

namespace System.Text;

public sealed partial class StringBuilder
{
    private const int DefaultCapacity = 16, RentedCapacity = 256, LargestKept = 16 * 1024;

    // Two spares, because formatting one value often formats another.
    private static StringBuilder s_spare, s_secondSpare;

    private readonly int _maxCapacity;
    private char[] _chars;
    private int _length;

    public StringBuilder()
    {
        _chars = new char[DefaultCapacity];
        _maxCapacity = int.MaxValue;
    }

    public StringBuilder(int capacity) : this(capacity, int.MaxValue) { }
    public StringBuilder(string value) : this(value, DefaultCapacity) { }
    public StringBuilder(string value, int capacity) : this(value, 0, value.AsSpan().Length, capacity) { }

    public StringBuilder(string value, int startIndex, int length, int capacity)
        : this(capacity < 0 ? capacity : Math.Max(capacity == 0 ? DefaultCapacity : capacity, length)) =>
        Append((value ?? "").Substring(startIndex, length));

    public StringBuilder(int capacity, int maxCapacity)
    {
        if (capacity > maxCapacity)
            Throw.OutOfRange(nameof(capacity), "Capacity exceeds maximum capacity.");
        Throw.IfNegativeOrZero(maxCapacity, nameof(maxCapacity));
        Throw.IfNegative(capacity, nameof(capacity));
        _chars = new char[capacity == 0 ? Math.Min(DefaultCapacity, maxCapacity) : capacity];
        _maxCapacity = maxCapacity;
    }

    internal static StringBuilder Rent()
    {
        StringBuilder spare = s_spare;
        if (spare == null)
            return new StringBuilder { _chars = new char[RentedCapacity] };
        s_spare = s_secondSpare;
        s_secondSpare = null;
        return spare;
    }

    internal void Return()
    {
        if (_chars.Length > LargestKept)
            return;
        _length = 0;
        s_secondSpare = s_spare;
        s_spare = this;
    }

    // The text of a rented builder, which goes back.
    internal string Finish()
    {
        string text = ToString();
        Return();
        return text;
    }

    private ref char At(int index) => ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(_chars), index);

    internal ReadOnlySpan<char> Content => new ReadOnlySpan<char>(ref At(0), _length);

    // Lengthens the text by `count` characters, which the caller fills, and returns where they start.
    private int Extend(int count)
    {
        int start = _length;
        if (count > _chars.Length - start)
            Grow(count);
        _length = start + count;
        return start;
    }

    private void Grow(int count)
    {
        if (count > _maxCapacity - _length)
            Throw.OutOfRange("valueCount", "The length cannot be greater than the capacity.");
        Reallocate(Math.Max(_length + count, (int)Math.Min(2L * _chars.Length, Math.Min(_maxCapacity, Array.MaxLength))));
    }

    private void Reallocate(int capacity)
    {
        char[] chars = new char[capacity];
        Native.MoveChars(ref MemoryMarshal.GetArrayDataReference(chars), ref At(0), _length);
        _chars = chars;
    }

    public int MaxCapacity => _maxCapacity;

    public int Capacity
    {
        get => _chars.Length;
        set
        {
            Throw.IfNegative(value, nameof(value));
            if (value > _maxCapacity || value < _length)
                Throw.OutOfRange(nameof(value), value < _length
                    ? "capacity was less than the current size." : "Capacity exceeds maximum capacity.");
            Reallocate(value);
        }
    }

    public int EnsureCapacity(int capacity)
    {
        Throw.IfNegative(capacity, nameof(capacity));
        if (capacity > Capacity)
            Capacity = capacity;
        return Capacity;
    }

    public int Length
    {
        get => _length;
        set
        {
            Throw.IfNegative(value, nameof(value));
            if (value > _length)
                Append('\0', value - _length);
            _length = value;
        }
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        get
        {
            if ((uint)index >= (uint)_length)
                Throw.IndexOutOfRange();
            return At(index);
        }
        set
        {
            if ((uint)index >= (uint)_length)
                Throw.IndexMustBeLess(nameof(index));
            At(index) = value;
        }
    }

    public StringBuilder Clear()
    {
        _length = 0;
        return this;
    }

    public override string ToString() => string.FromChars(ref At(0), _length);

    public string ToString(int startIndex, int length) =>
        Runs.InRange(startIndex, length, _length)
            ? string.FromChars(ref At(startIndex), length) : ToString().Substring(startIndex, length);

    public bool Equals(StringBuilder sb) => sb != null && Equals(sb.Content);
    public bool Equals(ReadOnlySpan<char> span) => Chars.Equal(Content, span, false);

    public void CopyTo(int sourceIndex, Span<char> destination, int count) =>
        Content.Slice(sourceIndex, count).CopyTo(destination);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        Throw.IfNull(destination, nameof(destination));
        CopyTo(sourceIndex, destination.AsSpan(destinationIndex), count);
    }

    // Appending

    public StringBuilder Append(char value)
    {
        int index = Extend(1);
        At(index) = value;
        return this;
    }

    public StringBuilder Append(char value, int repeatCount)
    {
        Throw.IfNegative(repeatCount, nameof(repeatCount));
        int start = Extend(repeatCount);
        Runs.Fill(ref At(start), repeatCount, value);
        return this;
    }

    public StringBuilder Append(string value)
    {
        if ((object)value != null)
        {
            int start = Extend(value.Length);
            Chars.Move(ref At(start), ref value.At(0), value.Length);
        }
        return this;
    }

    public StringBuilder Append(ReadOnlySpan<char> value)
    {
        int start = Extend(value.Length);
        Native.MoveChars(ref At(start), ref value._reference, value.Length);
        return this;
    }

    private StringBuilder AppendPart(ReadOnlySpan<char> value, int startIndex, int count, string countName)
    {
        Throw.IfNegative(startIndex, nameof(startIndex));
        Throw.IfNegative(count, countName);
        if (count > 0 && count > value.Length - startIndex)
            Throw.IndexMustBeLessOrEqual(countName == nameof(count) ? nameof(startIndex) : countName);
        return count == 0 ? this : Append(value.Slice(startIndex, count));
    }

    public StringBuilder Append(string value, int startIndex, int count) => AppendPart(value, startIndex, count, nameof(count));
    public StringBuilder Append(char[] value, int startIndex, int charCount) =>
        AppendPart(value, startIndex, charCount, nameof(charCount));
    public StringBuilder Append(char[] value) => Append(new ReadOnlySpan<char>(value));
    public StringBuilder Append(ReadOnlyMemory<char> value) => Append(value.Span);
    public StringBuilder Append(StringBuilder value) => value == null ? this : Append(value.Content);

    public StringBuilder Append(StringBuilder value, int startIndex, int count) =>
        AppendPart(value == null ? default(ReadOnlySpan<char>) : value.Content, startIndex, count, nameof(count));

    internal StringBuilder AppendDigits(ulong value, int minimumCount)
    {
        int count = Math.Max(NumberFormatter.DigitCount(value), minimumCount), start = Extend(count);
        NumberFormatter.WriteDigits(ref At(start), count, value);
        return this;
    }

    public StringBuilder Append(long value) =>
        value < 0 ? Append('-').AppendDigits((ulong)-value, 1) : AppendDigits((ulong)value, 1);
    public StringBuilder Append(ulong value) => AppendDigits(value, 1);
    public StringBuilder Append(sbyte value) => Append((long)value);
    public StringBuilder Append(byte value) => Append((long)value);
    public StringBuilder Append(short value) => Append((long)value);
    public StringBuilder Append(ushort value) => Append((long)value);
    public StringBuilder Append(int value) => Append((long)value);
    public StringBuilder Append(uint value) => Append((long)value);
    public StringBuilder Append(bool value) => Append(value.ToString());
    public StringBuilder Append(float value) => NumberFormatter.AppendReal(this, value, TypeCode.Single, null, null);
    public StringBuilder Append(double value) => NumberFormatter.AppendReal(this, value, TypeCode.Double, null, null);
    public StringBuilder Append(decimal value) => Append(value.ToString());
    public StringBuilder Append(object value) => value == null ? this : Append(value.ToString());

    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).Append('\n');

    public StringBuilder AppendJoin(string separator, params object[] values) =>
        AppendAll(separator, string.Listed(values, nameof(values)));
    public StringBuilder AppendJoin(string separator, params string[] values) =>
        AppendAll(separator, string.Listed(values, nameof(values)));
    public StringBuilder AppendJoin(string separator, params ReadOnlySpan<object> values) => AppendAll(separator, values);
    public StringBuilder AppendJoin(string separator, params ReadOnlySpan<string> values) => AppendAll(separator, values);
    public StringBuilder AppendJoin(char separator, params object[] values) => AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, params string[] values) => AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<object> values) =>
        AppendAll(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<string> values) =>
        AppendAll(separator.ToString(), values);
    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) => AppendJoin(separator.ToString(), values);

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values)
    {
        Throw.IfNull(values, nameof(values));
        string before = null;
        foreach (T value in values)
        {
            Append(before).AppendItem(value);
            before = separator;
        }
        return this;
    }

    private StringBuilder AppendAll<T>(string separator, ReadOnlySpan<T> values)
    {
        for (int i = 0; i < values.Length; i++)
            Append(i == 0 ? null : separator).AppendItem(values[i]);
        return this;
    }

    private void AppendItem<T>(T value)
    {
        if (typeof(T) == typeof(int))
            Append(Unsafe.As<T, int>(ref value));
        else if (typeof(T) == typeof(char))
            Append(Unsafe.As<T, char>(ref value));
        else if (value != null)
            Append(value.ToString());
    }

    internal StringBuilder AppendReplacing(ReadOnlySpan<char> text, ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue,
        bool ignoreCase)
    {
        int start = 0;
        for (int found; (found = Chars.IndexOf(text.Slice(start), oldValue, ignoreCase)) >= 0; start += found + oldValue.Length)
            Append(text.Slice(start, found)).Append(newValue);
        return Append(text.Slice(start));
    }

    // Editing

    private void OpenGap(int index, int count)
    {
        if ((uint)index > (uint)_length)
            Throw.IndexMustBeLessOrEqual(nameof(index));
        int end = Extend(count);
        Native.MoveChars(ref At(index + count), ref At(index), end - index);
    }

    public StringBuilder Insert(int index, ReadOnlySpan<char> value)
    {
        OpenGap(index, value.Length);
        Native.MoveChars(ref At(index), ref value._reference, value.Length);
        return this;
    }

    public StringBuilder Insert(int index, string value, int count)
    {
        Throw.IfNegative(count, nameof(count));
        StringBuilder repeated = Rent();
        for (int i = 0; i < count; i++)
            repeated.Append(value);
        return Insert(index, repeated.Finish());
    }

    public StringBuilder Insert(int index, string value) => Insert(index, value.AsSpan());
    public StringBuilder Insert(int index, char value) => Insert(index, new ReadOnlySpan<char>(ref value, 1));
    public StringBuilder Insert(int index, char[] value) => Insert(index, new ReadOnlySpan<char>(value));
    public StringBuilder Insert(int index, char[] value, int startIndex, int charCount) =>
        Insert(index, new ReadOnlySpan<char>(value, startIndex, charCount));
    public StringBuilder Insert(int index, bool value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, sbyte value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, byte value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, short value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, ushort value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, int value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, uint value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, long value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, ulong value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, float value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, double value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, decimal value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, object value) => value == null ? this : Insert(index, value.ToString());

    public StringBuilder Remove(int startIndex, int length)
    {
        Throw.IfNegative(length, nameof(length));
        Throw.IfNegative(startIndex, nameof(startIndex));
        if (length > _length - startIndex)
            Throw.IndexMustBeLessOrEqual(nameof(length));
        _length -= length;
        Native.MoveChars(ref At(startIndex), ref At(startIndex + length), _length - startIndex);
        return this;
    }

    private void CheckRange(int startIndex, int count)
    {
        if (!Runs.InRange(startIndex, count, _length))
            Throw.IndexMustBeLessOrEqual((uint)startIndex > (uint)_length ? nameof(startIndex) : nameof(count));
    }

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, _length);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count)
    {
        CheckRange(startIndex, count);
        _chars.AsSpan(startIndex, count).Replace(oldChar, newChar);
        return this;
    }

    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, _length);
    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue) =>
        Replace(oldValue, newValue, 0, _length);

    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count) =>
        Replace(string.Required(oldValue, nameof(oldValue)), newValue.AsSpan(), startIndex, count);

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue, int startIndex, int count)
    {
        CheckRange(startIndex, count);
        if (oldValue.IsEmpty)
            Throw.Argument("The value cannot be an empty string.", nameof(oldValue));
        StringBuilder replaced = Rent().AppendReplacing(Content.Slice(startIndex, count), oldValue, newValue, false);
        Remove(startIndex, count).Insert(startIndex, replaced.Content);
        replaced.Return();
        return this;
    }
}

// Booleans packed 32 to a word. Bits past the length are always clear.
using Hoist;

namespace System.Collections;

[DefinedIn("System.Collections")]
public sealed class BitArray : ICollection, ICloneable
{
    private int[] words;
    private int length;

    public BitArray(int length)
    {
        this.length = Check.Size(length, nameof(length));
        words = new int[WordsFor(length)];
    }

    public BitArray(int length, bool defaultValue) : this(length) => SetAll(defaultValue);
    public BitArray(int[] values) : this(checked(Check.NotNull(values, nameof(values)).Length * 32)) =>
        Array.Copy(values, words, words.Length);
    public BitArray(BitArray bits) : this(Check.NotNull(bits, nameof(bits)).length) => Or(bits);

    public BitArray(bool[] values) : this(Check.NotNull(values, nameof(values)).Length)
    {
        for (int i = 0; i < length; i++) Set(i, values[i]);
    }

    public BitArray(byte[] bytes) : this(checked(Check.NotNull(bytes, nameof(bytes)).Length * 8))
    {
        for (int i = 0; i < bytes.Length; i++) words[i / 4] |= bytes[i] << (i % 4 * 8);
    }

    private static int WordsFor(int bits) => (int)(((uint)bits + 31) >> 5);
    public int Count => length;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    public int Length
    {
        get => length;
        set
        {
            length = Check.Size(value, nameof(value));
            Array.Resize(ref words, WordsFor(value));
            ClearTail();
        }
    }

    public bool this[int index]
    {
        get => Get(index);
        set => Set(index, value);
    }

    public bool Get(int index)
    {
        Check.Index(index, length);
        return (words[index >> 5] & (1 << index)) != 0;
    }

    public void Set(int index, bool value)
    {
        Check.Index(index, length);
        if (value) words[index >> 5] |= 1 << index;
        else words[index >> 5] &= ~(1 << index);
    }

    public void SetAll(bool value) => Combine(this, (word, _) => value ? -1 : 0);
    public BitArray Not() => Combine(this, (word, _) => ~word);
    public BitArray And(BitArray value) => Combine(value, (word, other) => word & other);
    public BitArray Or(BitArray value) => Combine(value, (word, other) => word | other);
    public BitArray Xor(BitArray value) => Combine(value, (word, other) => word ^ other);
    public bool HasAnySet() => Array.Exists(words, word => word != 0);
    public bool HasAllSet() => !new BitArray(this).Not().HasAnySet();
    public object Clone() => new BitArray(this);

    private BitArray Combine(BitArray value, Func<int, int, int> combine)
    {
        if (Check.NotNull(value, nameof(value)).length != length) throw new ArgumentException("Array lengths must be the same.");
        for (int i = 0; i < words.Length; i++) words[i] = combine(words[i], value.words[i]);
        ClearTail();
        return this;
    }

    private void ClearTail()
    {
        if (length % 32 != 0) words[words.Length - 1] &= (1 << length) - 1;
    }

    public BitArray LeftShift(int count)
    {
        Check.Size(count, nameof(count));
        for (int i = length - 1; i >= 0; i--) Set(i, i >= count && Get(i - count));
        return this;
    }

    public BitArray RightShift(int count)
    {
        Check.Size(count, nameof(count));
        for (int i = 0; i < length; i++) Set(i, count < length - i && Get(i + count));
        return this;
    }

    public void CopyTo(Array array, int index)
    {
        if (array is int[])
        {
            Array.Copy(words, 0, array, index, words.Length);
        }
        else if (array is byte[] bytes)
        {
            int count = (int)(((uint)length + 7) >> 3);
            Check.Room(array, index, count);
            for (int i = 0; i < count; i++) bytes[index + i] = (byte)(words[i / 4] >> (i % 4 * 8));
        }
        else
        {
            Slots.CopyBoxed(this, array, index);
        }
    }

    public IEnumerator GetEnumerator()
    {
        for (int i = 0; i < length; i++) yield return Get(i);
    }
}

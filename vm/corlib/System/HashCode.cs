// Combines hash codes. .NET seeds these afresh in each process, so no program can rely on their values.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System;

public struct HashCode
{
    private int _hash;

    internal static int Mix(int hash, int next)
    {
        ulong product = ((ulong)(uint)hash << 32 | (uint)next) * 0x9E3779B97F4A7C15 + 0x632BE59BD9B4E019;
        return (int)(product >> 32) ^ (int)product;
    }

    internal static int MixBytes(int hash, ReadOnlySpan<byte> bytes)
    {
        for (; bytes.Length >= 4; bytes = bytes.Slice(4))
            hash = Mix(hash, Unsafe.As<byte, int>(ref bytes._reference));
        foreach (byte last in bytes)
            hash = Mix(hash, last);
        return hash;
    }

    internal static int Of<T>(T value) => value == null ? 0 : value.GetHashCode();

    public void Add<T>(T value) => _hash = Mix(_hash, Of(value));
    public void AddBytes(ReadOnlySpan<byte> value) => _hash = MixBytes(_hash, value);

    public void Add<T>(T value, IEqualityComparer<T> comparer) =>
        _hash = Mix(_hash, value == null || comparer == null ? Of(value) : comparer.GetHashCode(value));

    public int ToHashCode() => _hash;

    public static int Combine<T1>(T1 value1) => Mix(0, Of(value1));

    public static int Combine<T1, T2>(T1 value1, T2 value2) => Mix(Of(value1), Of(value2));

    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) => Mix(Combine(value1, value2), Of(value3));

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
        Mix(Combine(value1, value2), Combine(value3, value4));

    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) =>
        Mix(Combine(value1, value2, value3, value4), Of(value5));

    public static int Combine<T1, T2, T3, T4, T5, T6>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6) =>
        Mix(Combine(value1, value2, value3, value4), Combine(value5, value6));

    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7) =>
        Mix(Combine(value1, value2, value3, value4), Combine(value5, value6, value7));

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8) =>
        Mix(Combine(value1, value2, value3, value4), Combine(value5, value6, value7, value8));
}

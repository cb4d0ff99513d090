// Nullable value types. The VM relies on the two fields when it boxes and unboxes.
using System.Collections.Generic;
using Hoist;

namespace System;

public struct Nullable<T> where T : struct
{
    private readonly bool hasValue;
    internal T value;

    public Nullable(T value)
    {
        this.value = value;
        hasValue = true;
    }

    public readonly bool HasValue => hasValue;

    public readonly T Value
    {
        get
        {
            if (!hasValue)
                Nullable.ThrowNoValue();
            return value;
        }
    }

    public readonly T GetValueOrDefault() => value;
    public readonly T GetValueOrDefault(T defaultValue) => hasValue ? value : defaultValue;

    public override bool Equals(object other) => hasValue ? other != null && value.Equals(other) : other == null;
    public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;
    public override string ToString() => hasValue ? value.ToString() : "";

    public static implicit operator T?(T value) => new Nullable<T>(value);
    public static explicit operator T(T? value) => value.Value;
}

public static class Nullable
{
    internal static void ThrowNoValue() => Throw.InvalidOperation("Nullable object must have a value.");

    public static int Compare<T>(T? n1, T? n2) where T : struct
    {
        if (n1.HasValue && n2.HasValue)
            return Comparer<T>.Default.Compare(n1.value, n2.value);
        return n1.HasValue.CompareTo(n2.HasValue);
    }

    public static bool Equals<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue == n2.HasValue && (!n1.HasValue || Defaults.Equal(n1.value, n2.value));

    public static Type GetUnderlyingType(Type nullableType)
    {
        Throw.IfNull(nullableType, nameof(nullableType));
        bool isNullable = nullableType.IsConstructedGenericType && nullableType.GetGenericTypeDefinition() == typeof(Nullable<>);
        return isNullable ? nullableType.GetGenericArguments()[0] : null;
    }
}

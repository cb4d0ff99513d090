// Default equality and order. Generics are specialised, so the type tests here fold away and no reflection is needed.
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Collections.Generic
{
    [DefinedIn("System.Collections")]
    public abstract class EqualityComparer<T> : IEqualityComparer<T>, IEqualityComparer
    {
        [SetOnce] private static DefaultEquality<T> instance;

        public static EqualityComparer<T> Default => instance ?? (instance = new DefaultEquality<T>());

        public static EqualityComparer<T> Create(Func<T, T, bool> equals, Func<T, int> getHashCode = null) =>
            new DelegateEquality<T>(Check.NotNull(equals, nameof(equals)), getHashCode);

        public abstract bool Equals(T x, T y);
        public abstract int GetHashCode(T obj);

        int IEqualityComparer.GetHashCode(object obj) => obj == null ? 0 : GetHashCode(Comparer<T>.Operand(obj));
        bool IEqualityComparer.Equals(object x, object y) =>
            x == y || (x != null && y != null && Equals(Comparer<T>.Operand(x), Comparer<T>.Operand(y)));
    }

    [DefinedIn("System.Collections")]
    public abstract class Comparer<T> : IComparer<T>, IComparer
    {
        [SetOnce] private static DefaultOrder<T> instance;

        public static Comparer<T> Default => instance ?? (instance = new DefaultOrder<T>());
        public static Comparer<T> Create(Comparison<T> comparison) =>
            new DelegateOrder<T>(Check.NotNull(comparison, nameof(comparison)));
        public abstract int Compare(T x, T y);

        int IComparer.Compare(object x, object y)
        {
            if (x == null) return y == null ? 0 : -1;
            return y == null ? 1 : Compare(Operand(x), Operand(y));
        }

        internal static T Operand(object value) =>
            value is T ? (T)value : throw new ArgumentException("Type of argument is not compatible with the generic comparer.");
    }

    [DefinedIn("System.Collections")]
    public sealed class ReferenceEqualityComparer : IEqualityComparer<object>, IEqualityComparer
    {
        private ReferenceEqualityComparer() { }
        public static ReferenceEqualityComparer Instance { get; } = new ReferenceEqualityComparer();
        public new bool Equals(object x, object y) => x == y;
        public int GetHashCode(object obj) => RuntimeHelpers.GetHashCode(obj);
    }
}

namespace System.Collections
{
    [DefinedIn("System.Collections.NonGeneric")]
    public class CaseInsensitiveComparer : IComparer
    {
        public static CaseInsensitiveComparer Default => new CaseInsensitiveComparer();
        public static CaseInsensitiveComparer DefaultInvariant => Default;

        public int Compare(object a, object b) =>
            a is string left && b is string right ? string.Compare(left, right, true) : Comparer.CompareObjects(a, b);
    }

    public sealed class Comparer : IComparer
    {
        public static readonly Comparer Default = new Comparer();
        public static readonly Comparer DefaultInvariant = new Comparer();

        private Comparer() { }
        public int Compare(object a, object b) => CompareObjects(a, b);

        internal static int CompareObjects(object a, object b)
        {
            if (a == b) return 0;
            if (a == null) return -1;
            if (b == null) return 1;
            if (a is IComparable left) return left.CompareTo(b);
            if (b is IComparable right) return -right.CompareTo(a);
            throw new ArgumentException("At least one object must implement IComparable.");
        }
    }

    [DefinedIn("System.Collections")]
    public static class StructuralComparisons
    {
        public static IComparer StructuralComparer { get; } = new Structural();
        public static IEqualityComparer StructuralEqualityComparer { get; } = new Structural();

        private sealed class Structural : IComparer, IEqualityComparer
        {
            public int Compare(object x, object y) =>
                y != null && x is IStructuralComparable parts ? parts.CompareTo(y, this) : Comparer.CompareObjects(x, y);
            public new bool Equals(object x, object y) =>
                x is IStructuralEquatable parts ? parts.Equals(y, this) : object.Equals(x, y);
            public int GetHashCode(object obj) =>
                obj is IStructuralEquatable parts ? parts.GetHashCode(this) : obj?.GetHashCode() ?? 0;
        }
    }
}

namespace Hoist
{
    using System;
    using System.Collections;
    using System.Collections.Generic;

    // What the default comparers do, with no object and no virtual call. A null comparer means the default one.
    internal static class Defaults
    {
        public static bool Equal<T>(T x, T y)
        {
            if (Intrinsics.IsEnum<T>()) return Bits(x) == Bits(y);
            if (x == null) return y == null;
            if (y == null) return false;
            return x is IEquatable<T> ? ((IEquatable<T>)x).Equals(y) : x.Equals(y);
        }

        public static int Hash<T>(T value)
        {
            if (Intrinsics.IsEnum<T>() && Unsafe.SizeOf<T>() == 4) return (int)Bits(value);
            return value == null ? 0 : value.GetHashCode();
        }

        public static int Compare<T>(T x, T y)
        {
            if (Intrinsics.IsEnum<T>() && Unsafe.SizeOf<T>() >= 4 && (Bits(x) | Bits(y)) >= 0) return Bits(x).CompareTo(Bits(y));
            if (x == null) return y == null ? 0 : -1;
            if (y == null) return 1;
            return x is IComparable<T> ? ((IComparable<T>)x).CompareTo(y) : Comparer.CompareObjects(x, y);
        }

        public static bool Equal<T>(IEqualityComparer<T> comparer, T x, T y) =>
            comparer == null ? Equal(x, y) : comparer.Equals(x, y);
        public static int Hash<T>(IEqualityComparer<T> comparer, T value) =>
            comparer == null || value == null ? Hash(value) : comparer.GetHashCode(value);
        public static int Compare<T>(IComparer<T> comparer, T x, T y) =>
            comparer == null ? Compare(x, y) : comparer.Compare(x, y);
        public static IEqualityComparer<T> NullIfDefault<T>(IEqualityComparer<T> comparer) =>
            comparer is DefaultEquality<T> ? null : comparer;
        public static IComparer<T> NullIfDefault<T>(IComparer<T> comparer) => comparer is DefaultOrder<T> ? null : comparer;

        public static bool HasRank<T>() => typeof(T) == typeof(int) || typeof(T) == typeof(long) || typeof(T) == typeof(double);

        // An integer that is ordered as Compare orders the value: NaN is least, and the two zeros are equal.
        public static long Rank<T>(T value)
        {
            if (typeof(T) != typeof(double)) return Bits(value);
            long bits = BitConverter.DoubleToInt64Bits((double)(object)value), sign = bits >> 63, magnitude = bits & long.MaxValue;
            return double.IsNaN((double)(object)value) ? long.MinValue : (magnitude ^ sign) - sign;
        }

        private static long Bits<T>(T value)
        {
            if (Unsafe.SizeOf<T>() == 1) return Unsafe.As<T, sbyte>(ref value);
            if (Unsafe.SizeOf<T>() == 2) return Unsafe.As<T, short>(ref value);
            if (Unsafe.SizeOf<T>() == 4) return Unsafe.As<T, int>(ref value);
            return Unsafe.As<T, long>(ref value);
        }
    }

    internal sealed class DefaultEquality<T> : EqualityComparer<T>
    {
        public override bool Equals(T x, T y) => Defaults.Equal(x, y);
        public override int GetHashCode(T obj) => Defaults.Hash(obj);
    }

    internal sealed class DefaultOrder<T> : Comparer<T>
    {
        public override int Compare(T x, T y) => Defaults.Compare(x, y);
    }

    internal sealed class DelegateEquality<T> : EqualityComparer<T>
    {
        private readonly Func<T, T, bool> equals;
        private readonly Func<T, int> hash;

        public DelegateEquality(Func<T, T, bool> equals, Func<T, int> hash)
        {
            this.equals = equals;
            this.hash = hash;
        }

        public override bool Equals(T x, T y) => equals(x, y);
        public override int GetHashCode(T obj) => hash != null ? hash(obj) : throw new NotSupportedException();
    }

    internal sealed class DelegateOrder<T> : Comparer<T>
    {
        private readonly Comparison<T> comparison;

        public DelegateOrder(Comparison<T> comparison) => this.comparison = comparison;
        public override int Compare(T x, T y) => comparison(x, y);
    }

    // Lets generic code use a comparer of the old kind.
    internal sealed class ObjectOrder : IComparer<object>
    {
        private readonly IComparer comparer;

        public ObjectOrder(IComparer comparer) => this.comparer = comparer ?? Comparer.Default;
        public int Compare(object x, object y) => comparer.Compare(x, y);
    }
}

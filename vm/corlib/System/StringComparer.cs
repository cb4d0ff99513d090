// Comparers of strings. With the invariant culture alone, they differ only in whether they ignore case.
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using Hoist;

namespace System;

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    protected StringComparer() { }

    public static StringComparer Ordinal => field ??= new ByComparison(StringComparison.Ordinal);
    public static StringComparer OrdinalIgnoreCase => field ??= new ByComparison(StringComparison.OrdinalIgnoreCase);
    public static StringComparer InvariantCulture => field ??= new ByComparison(StringComparison.InvariantCulture);
    public static StringComparer InvariantCultureIgnoreCase => OrdinalIgnoreCase;
    public static StringComparer CurrentCulture => InvariantCulture;
    public static StringComparer CurrentCultureIgnoreCase => OrdinalIgnoreCase;

    public static StringComparer Create(CultureInfo culture, bool ignoreCase)
    {
        Throw.IfNull(culture, nameof(culture));
        return ignoreCase ? InvariantCultureIgnoreCase : InvariantCulture;
    }

    public static StringComparer FromComparison(StringComparison comparisonType) =>
        Chars.IgnoresCase(comparisonType) ? OrdinalIgnoreCase : comparisonType == StringComparison.Ordinal ? Ordinal : InvariantCulture;

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y) => x is string a && y is string b ? Compare(a, b) : Comparer.Default.Compare(x, y);
    public new bool Equals(object x, object y) => x is string a && y is string b ? Equals(a, b) : object.Equals(x, y);

    public int GetHashCode(object obj)
    {
        Throw.IfNull(obj, nameof(obj));
        return obj is string text ? GetHashCode(text) : obj.GetHashCode();
    }

    private sealed class ByComparison(StringComparison comparison) : StringComparer, IAlternateEqualityComparer<ReadOnlySpan<char>, string>
    {
        public bool Equals(ReadOnlySpan<char> alternate, string other) =>
            other != null && Chars.Equal(alternate, other, Chars.IgnoresCase(comparison));
        public int GetHashCode(ReadOnlySpan<char> alternate) => string.GetHashCode(alternate, comparison);
        public string Create(ReadOnlySpan<char> alternate) => alternate.ToString();
        public override int Compare(string x, string y) => string.Compare(x, y, comparison);
        public override bool Equals(string x, string y) => (object)x == (object)y || string.Equals(x, y, comparison);
        public override int GetHashCode(string obj) => Check.NotNull(obj, nameof(obj)).GetHashCode(comparison);
    }
}

// Comparers of strings. With the invariant culture alone, they differ only in whether they ignore case.
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using Hoist;

namespace System;

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    protected StringComparer() { }

    public static StringComparer Ordinal => OrdinalComparer.Exact;
    public static StringComparer OrdinalIgnoreCase => OrdinalComparer.Folding;
    public static StringComparer InvariantCulture => Ordinal;
    public static StringComparer InvariantCultureIgnoreCase => OrdinalIgnoreCase;
    public static StringComparer CurrentCulture => Ordinal;
    public static StringComparer CurrentCultureIgnoreCase => OrdinalIgnoreCase;

    public static StringComparer Create(CultureInfo culture, bool ignoreCase)
    {
        Throw.IfNull(culture, nameof(culture));
        return ignoreCase ? OrdinalIgnoreCase : Ordinal;
    }

    public static StringComparer FromComparison(StringComparison comparisonType) =>
        Chars.IgnoresCase(comparisonType) ? OrdinalIgnoreCase : Ordinal;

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

    private sealed class OrdinalComparer(bool ignoreCase) : StringComparer
    {
        internal static readonly OrdinalComparer Exact = new(false), Folding = new(true);

        public override int Compare(string x, string y) => string.Compare(x, y, ignoreCase);
        public override bool Equals(string x, string y) => ignoreCase ? Compare(x, y) == 0 : x == y;

        public override int GetHashCode(string obj)
        {
            Throw.IfNull(obj, nameof(obj));
            return ignoreCase ? Chars.HashIgnoringCase(obj) : obj.GetHashCode();
        }
    }
}

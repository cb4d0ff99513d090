// Only the invariant culture exists, as on .NET in its invariant mode. A copy of it may have other number symbols.
using Hoist;

namespace System.Globalization;

public class CultureInfo : IFormatProvider, ICloneable
{
    private static CultureInfo s_invariant;

    // Null until the program sets the current culture.
    internal static CultureInfo Chosen;

    private NumberFormatInfo _numberFormat;

    public CultureInfo(string name) : this(name, true) { }

    public CultureInfo(string name, bool useUserOverride)
    {
        Throw.IfNull(name, nameof(name));
        if (name.Length > 0)
            throw new CultureNotFoundException(nameof(name), name,
                "Only the invariant culture is supported in globalization-invariant mode. " +
                "See https://aka.ms/GlobalizationInvariantMode for more information.");
    }

    public static CultureInfo InvariantCulture =>
        s_invariant ??= new CultureInfo("") { _numberFormat = NumberFormatInfo.InvariantInfo, IsReadOnly = true };

    public static CultureInfo CurrentCulture
    {
        get => Chosen ?? InvariantCulture;
        set => Chosen = value ?? throw new ArgumentNullException(nameof(value));
    }

    public static CultureInfo CurrentUICulture { get => field ?? InvariantCulture; set; }
    public static CultureInfo DefaultThreadCurrentCulture { get => Chosen; set => Chosen = value; }
    public static CultureInfo GetCultureInfo(string name) => name == "" ? InvariantCulture : new CultureInfo(name);
    public static CultureInfo CreateSpecificCulture(string name) => new CultureInfo(name);

    public bool IsReadOnly { get; private set; }
    public virtual string Name => "";
    public virtual string EnglishName => "Invariant Language (Invariant Country)";
    public virtual string DisplayName => EnglishName;
    public virtual DateTimeFormatInfo DateTimeFormat => DateTimeFormatInfo.InvariantInfo;
    public virtual TextInfo TextInfo => field ??= new TextInfo();

    public virtual NumberFormatInfo NumberFormat
    {
        get => _numberFormat ??= new NumberFormatInfo();
        set
        {
            Throw.IfNull(value, nameof(value));
            if (IsReadOnly)
                Throw.InvalidOperation("Instance is read-only.");
            _numberFormat = value;
        }
    }

    public virtual object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? NumberFormat : null;
    public virtual object Clone() => new CultureInfo("") { _numberFormat = (NumberFormatInfo)NumberFormat.Clone() };
    public override bool Equals(object value) => value is CultureInfo;
    public override int GetHashCode() => 0;
    public override string ToString() => Name;
}

public class CultureNotFoundException : ArgumentException
{
    public CultureNotFoundException(string paramName, string invalidCultureName, string message) : base(message, paramName) =>
        InvalidCultureName = invalidCultureName;

    public virtual string InvalidCultureName { get; }
    public override string Message => base.Message + "\n" + InvalidCultureName + " is an invalid culture identifier.";
}

public sealed class TextInfo
{
    internal TextInfo() { }

    public string ListSeparator => ",";
    public char ToLower(char c) => char.ToLowerInvariant(c);
    public char ToUpper(char c) => char.ToUpperInvariant(c);
    public string ToLower(string str) => (str ?? throw new ArgumentNullException(nameof(str))).ToLowerInvariant();
    public string ToUpper(string str) => (str ?? throw new ArgumentNullException(nameof(str))).ToUpperInvariant();

    // A word that is all capitals is taken for an acronym, and left alone.
    public string ToTitleCase(string str)
    {
        Throw.IfNull(str, nameof(str));
        char[] chars = str.ToCharArray();
        for (int start = 0, end; start < chars.Length; start = end)
        {
            end = start + 1;
            if (!char.IsLetter(chars[start]))
                continue;
            bool hasLower = char.IsLower(chars[start]);
            for (; end < chars.Length && !EndsWord(chars[end]); end++)
                hasLower |= char.IsLower(chars[end]);
            chars[start] = ToUpper(chars[start]);
            for (int i = start + 1; hasLower && i < end; i++)
                chars[i] = ToLower(chars[i]);
        }
        return new string(chars);
    }

    private static bool EndsWord(char c) =>
        c != '\'' && (char.IsSeparator(c) || char.IsControl(c) || char.IsPunctuation(c) || char.IsSymbol(c));
}

public enum UnicodeCategory
{
    UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter,
    NonSpacingMark, SpacingCombiningMark, EnclosingMark,
    DecimalDigitNumber, LetterNumber, OtherNumber,
    SpaceSeparator, LineSeparator, ParagraphSeparator,
    Control, Format, Surrogate, PrivateUse,
    ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation, InitialQuotePunctuation, FinalQuotePunctuation,
        OtherPunctuation,
    MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol,
    OtherNotAssigned,
}

public static class CharUnicodeInfo
{
    public static UnicodeCategory GetUnicodeCategory(char ch) => char.GetUnicodeCategory(ch);
    public static UnicodeCategory GetUnicodeCategory(string s, int index) => char.GetUnicodeCategory(s, index);
    public static UnicodeCategory GetUnicodeCategory(int codePoint) =>
        (uint)codePoint <= 0x10FFFF
            ? (UnicodeCategory)Native.CategoryOf(codePoint) : throw new ArgumentOutOfRangeException(nameof(codePoint));
    public static double GetNumericValue(char ch) => char.GetNumericValue(ch);
    public static double GetNumericValue(string s, int index) => char.GetNumericValue(s, index);
    public static int GetDecimalDigitValue(char ch) => char.IsDigit(ch) ? (int)char.GetNumericValue(ch) : -1;
}

// How numbers may be written.
using Hoist;

namespace System.Globalization;

[Flags]
public enum NumberStyles
{
    None = 0,
    AllowLeadingWhite = 1,
    AllowTrailingWhite = 2,
    AllowLeadingSign = 4,
    AllowTrailingSign = 8,
    AllowParentheses = 16,
    AllowDecimalPoint = 32,
    AllowThousands = 64,
    AllowExponent = 128,
    AllowCurrencySymbol = 256,
    AllowHexSpecifier = 512,
    AllowBinarySpecifier = 1024,
    Integer = AllowLeadingWhite | AllowTrailingWhite | AllowLeadingSign,
    HexNumber = AllowLeadingWhite | AllowTrailingWhite | AllowHexSpecifier,
    BinaryNumber = AllowLeadingWhite | AllowTrailingWhite | AllowBinarySpecifier,
    Number = Integer | AllowTrailingSign | AllowDecimalPoint | AllowThousands,
    Float = Integer | AllowDecimalPoint | AllowExponent,
    Currency = Number | AllowParentheses | AllowCurrencySymbol,
    Any = Currency | AllowExponent,
}

public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    private static NumberFormatInfo s_invariant;

    // Null while groups are of three.
    internal int[] GroupSizes;

    public static NumberFormatInfo InvariantInfo => s_invariant ??= new NumberFormatInfo { IsReadOnly = true };
    public static NumberFormatInfo CurrentInfo => CultureInfo.Chosen?.NumberFormat ?? InvariantInfo;

    public static NumberFormatInfo GetInstance(IFormatProvider formatProvider) =>
        (formatProvider is CultureInfo culture
            ? culture.NumberFormat : formatProvider?.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo) ?? CurrentInfo;

    public bool IsReadOnly { get; private set; }
    public string NegativeSign { get; set => field = Accepted(value); } = "-";
    public string PositiveSign { get; set => field = Accepted(value); } = "+";
    public string NumberDecimalSeparator { get; set => field = Accepted(value); } = ".";
    public string NumberGroupSeparator { get; set => field = Accepted(value); } = ",";
    public int NumberDecimalDigits { get; set => field = Accepted(value); } = 2;
    public string CurrencySymbol { get; set => field = Accepted(value); } = "\u00A4";
    public string CurrencyDecimalSeparator { get; set => field = Accepted(value); } = ".";
    public string CurrencyGroupSeparator { get; set => field = Accepted(value); } = ",";
    public int CurrencyDecimalDigits { get; set => field = Accepted(value); } = 2;
    public string PercentSymbol { get; set => field = Accepted(value); } = "%";
    public string PerMilleSymbol { get; set => field = Accepted(value); } = "\u2030";
    public string PercentDecimalSeparator { get; set => field = Accepted(value); } = ".";
    public string PercentGroupSeparator { get; set => field = Accepted(value); } = ",";
    public int PercentDecimalDigits { get; set => field = Accepted(value); } = 2;
    public string NaNSymbol { get; set => field = Accepted(value); } = "NaN";
    public string PositiveInfinitySymbol { get; set => field = Accepted(value); } = "Infinity";
    public string NegativeInfinitySymbol { get; set => field = Accepted(value); } = "-Infinity";

    public int[] NumberGroupSizes
    {
        get => GroupSizes == null ? new[] { 3 } : (int[])GroupSizes.Clone();
        set => GroupSizes = (int[])Accepted(value).Clone();
    }

    private T Accepted<T>(T value)
    {
        if (IsReadOnly)
            Throw.InvalidOperation("Instance is read-only.");
        Throw.IfNull(value, nameof(value));
        if (value is int and (< 0 or > 99))
            Throw.OutOfRange(nameof(value), "Valid values are between 0 and 99, inclusive.");
        return value;
    }

    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;

    public object Clone()
    {
        var copy = (NumberFormatInfo)MemberwiseClone();
        copy.IsReadOnly = false;
        return copy;
    }
}

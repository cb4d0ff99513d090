// Conversions by type code.
using Hoist;

namespace System;

public enum TypeCode
{
    Empty, Object, DBNull, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double,
    Decimal, DateTime, String = 18,
}

public interface IConvertible
{
    TypeCode GetTypeCode();
    bool ToBoolean(IFormatProvider provider);
    char ToChar(IFormatProvider provider);
    sbyte ToSByte(IFormatProvider provider);
    byte ToByte(IFormatProvider provider);
    short ToInt16(IFormatProvider provider);
    ushort ToUInt16(IFormatProvider provider);
    int ToInt32(IFormatProvider provider);
    uint ToUInt32(IFormatProvider provider);
    long ToInt64(IFormatProvider provider);
    ulong ToUInt64(IFormatProvider provider);
    float ToSingle(IFormatProvider provider);
    double ToDouble(IFormatProvider provider);
    decimal ToDecimal(IFormatProvider provider);
    DateTime ToDateTime(IFormatProvider provider);
    string ToString(IFormatProvider provider);
    object ToType(Type conversionType, IFormatProvider provider);
}

[Flags]
public enum Base64FormattingOptions
{
    None,
    InsertLineBreaks,
}

public static partial class Convert
{
    public static readonly object DBNull = System.DBNull.Value;

    private static Exception InvalidCast(string from, string to) =>
        new InvalidCastException("Invalid cast from '" + from + "' to '" + to + "'.");

    private static long Fit(long value, TypeCode code)
    {
        if (Primitives.Truncate(value, code) != value || (value < 0 && code == TypeCode.UInt64))
            throw NumberParser.OverflowOf(code);
        return value;
    }

    private static long Fit(ulong value, TypeCode code) =>
        (long)value < 0 ? throw NumberParser.OverflowOf(code) : Fit((long)value, code);

    // Rounds half to even. The types of up to 16 bits go by way of Int32.
    private static long Fit(double value, TypeCode code)
    {
        TypeCode first = code == TypeCode.UInt32 ? code : TypeCode.Int32;
        double rounded = Math.Round(value);
        return Fit(Fit(Math.Abs(rounded) < 1e18 ? (long)rounded : long.MaxValue, first), code);
    }

    public static string ToString(object value) => ToString(value, null);
    public static string ToString(string value) => value;
    public static string ToString(string value, IFormatProvider provider) => value;

    public static string ToString(object value, IFormatProvider provider)
    {
        if (value is IConvertible convertible)
            return convertible.ToString(provider);
        if (value is IFormattable formattable)
            return formattable.ToString(null, provider);
        return value == null ? "" : value.ToString();
    }

    public static DateTime ToDateTime(object value) => ToDateTime(value, null);
    public static DateTime ToDateTime(string value) => ToDateTime(value, null);
    public static DateTime ToDateTime(DateTime value) => value;

    public static DateTime ToDateTime(object value, IFormatProvider provider) =>
        value == null ? default(DateTime) : ((IConvertible)value).ToDateTime(provider);

    public static DateTime ToDateTime(string value, IFormatProvider provider) =>
        value == null ? default(DateTime) : DateTime.Parse(value, provider);

    // By type

    public static TypeCode GetTypeCode(object value) =>
        value is IConvertible convertible ? convertible.GetTypeCode() : value == null ? TypeCode.Empty : TypeCode.Object;

    public static bool IsDBNull(object value) => value is System.DBNull;

    public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);

    public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider)
    {
        if (value == null && (typeCode <= TypeCode.Object || typeCode == TypeCode.String))
            return null;
        IConvertible source = value as IConvertible ?? throw new InvalidCastException("Object must implement IConvertible.");
        switch (typeCode)
        {
            case TypeCode.Object: return value;
            case TypeCode.Boolean: return source.ToBoolean(provider);
            case TypeCode.Char: return source.ToChar(provider);
            case TypeCode.SByte: return source.ToSByte(provider);
            case TypeCode.Byte: return source.ToByte(provider);
            case TypeCode.Int16: return source.ToInt16(provider);
            case TypeCode.UInt16: return source.ToUInt16(provider);
            case TypeCode.Int32: return source.ToInt32(provider);
            case TypeCode.UInt32: return source.ToUInt32(provider);
            case TypeCode.Int64: return source.ToInt64(provider);
            case TypeCode.UInt64: return source.ToUInt64(provider);
            case TypeCode.Single: return source.ToSingle(provider);
            case TypeCode.Double: return source.ToDouble(provider);
            case TypeCode.Decimal: return source.ToDecimal(provider);
            case TypeCode.DateTime: return source.ToDateTime(provider);
            case TypeCode.String: return source.ToString(provider);
            case TypeCode.Empty: case TypeCode.DBNull: throw new InvalidCastException("Object cannot be cast to " + typeCode.ToString() + ".");
            default: throw new ArgumentException("Unknown TypeCode value.");
        }
    }

    public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
    {
        Throw.IfNull(conversionType, nameof(conversionType));
        if (value == null)
            return conversionType.IsValueType
                ? throw new InvalidCastException("Null object cannot be converted to a value type.") : null;
        if (value.GetType() == conversionType)
            return value;
        TypeCode code = conversionType.IsEnum ? TypeCode.Object : Primitives.CodeOf(conversionType);
        if (code == TypeCode.Object && conversionType != typeof(object) && value is IConvertible convertible)
            return convertible.ToType(conversionType, provider);
        return ChangeType(value, code, provider);
    }

    internal static object BuiltIn(IConvertible value, Type target, IFormatProvider provider)
    {
        Throw.IfNull(target, "targetType");
        if (value.GetType() == target || target == typeof(object) || (target == typeof(Enum) && value is Enum))
            return value;
        if (target.IsEnum || Primitives.CodeOf(target) <= TypeCode.DBNull)
            throw InvalidCast(value.GetType().FullName, target.FullName);
        return ChangeType(value, Primitives.CodeOf(target), provider);
    }

    // Converts a primitive, an enum, a decimal, a date or a string to any of those types but string.
    internal static object BuiltIn(IConvertible value, TypeCode target, IFormatProvider provider)
    {
        TypeCode source = value.GetTypeCode();
        if (source == target && !(value is Enum))
            return value;
        if (source == TypeCode.String)
            return Parse((string)value, target, provider);
        TypeCode other = source == TypeCode.Char ? target : target == TypeCode.Char ? source : TypeCode.Int32;
        if (source == TypeCode.DateTime || target == TypeCode.DateTime || other < TypeCode.SByte || other > TypeCode.UInt64)
            throw InvalidCast(value is Enum && target == TypeCode.DateTime ? nameof(Enum) : source.ToString(), target.ToString());
        if (source == TypeCode.Decimal)
            return FromDecimal((decimal)value, target);
        if (source == TypeCode.Single && target == TypeCode.Decimal)
            return (decimal)(float)value;
        if (source >= TypeCode.Single)
            return FromReal(source == TypeCode.Single ? (float)value : (double)value, target);
        long integer = Primitives.IntegerIn(value);
        return source == TypeCode.UInt64 && integer < 0 ? FromDecimal((ulong)integer, target) : FromInteger(integer, target);
    }

    private static object Parse(string text, TypeCode target, IFormatProvider provider)
    {
        switch (target)
        {
            case TypeCode.Boolean: return bool.Parse(text);
            case TypeCode.Char: return char.Parse(text);
            case TypeCode.UInt64: return ulong.Parse(text, provider);
            case TypeCode.Single: return float.Parse(text, provider);
            case TypeCode.Double: return double.Parse(text, provider);
            case TypeCode.Decimal: return decimal.Parse(text, provider);
            case TypeCode.DateTime: return DateTime.Parse(text, provider);
            default: return FromInteger(NumberParser.Integer(text, Globalization.NumberStyles.Integer, provider, target), target);
        }
    }

    private static object FromInteger(long value, TypeCode target)
    {
        switch (target)
        {
            case TypeCode.Boolean: return value != 0;
            case TypeCode.Char: return ToChar(value);
            case TypeCode.SByte: return ToSByte(value);
            case TypeCode.Byte: return ToByte(value);
            case TypeCode.Int16: return ToInt16(value);
            case TypeCode.UInt16: return ToUInt16(value);
            case TypeCode.Int32: return ToInt32(value);
            case TypeCode.UInt32: return ToUInt32(value);
            case TypeCode.Int64: return value;
            case TypeCode.UInt64: return ToUInt64(value);
            case TypeCode.Single: return (float)value;
            case TypeCode.Double: return (double)value;
            default: return (decimal)value;
        }
    }

    private static object FromReal(double value, TypeCode target)
    {
        switch (target)
        {
            case TypeCode.Boolean: return value != 0;
            case TypeCode.Int64: return ToInt64(value);
            case TypeCode.UInt64: return ToUInt64(value);
            case TypeCode.Single: return (float)value;
            case TypeCode.Double: return value;
            case TypeCode.Decimal: return (decimal)value;
            default: return FromInteger(Fit(value, target), target);
        }
    }

    private static object FromDecimal(decimal value, TypeCode target)
    {
        switch (target)
        {
            case TypeCode.Boolean: return value != 0;
            case TypeCode.UInt64: return ToUInt64(value);
            case TypeCode.Single: return (float)value;
            case TypeCode.Double: return (double)value;
            case TypeCode.Decimal: return value;
            default: return FromInteger(decimal.Round(value).ToInteger(target), target);
        }
    }
}

// Enums. A value travels as a long, extended as its underlying type is signed or not.
using System.Runtime.CompilerServices;
using Hoist;

namespace System;

public abstract class Enum : ValueType, IComparable, IConvertible, IFormattable, IBuiltInConvertible
{
    protected Enum() { }

    private long Value => Primitives.IntegerIn(this);

    private static long ValueOf<TEnum>(TEnum value) =>
        Primitives.ReadInteger(ref Unsafe.As<TEnum, byte>(ref value), Primitives.CodeOf(Intrinsics.TypeHandle<TEnum>()));

    private static TEnum As<TEnum>(long value) => Unsafe.As<long, TEnum>(ref value);

    private static EnumMembers MembersOf(Type enumType)
    {
        Throw.IfNull(enumType, nameof(enumType));
        RuntimeType type = (RuntimeType)enumType;
        if (type.Members == null)
        {
            if (!type.IsEnum)
                Throw.Argument("Type provided must be an Enum.", nameof(enumType));
            type.Members = new EnumMembers(type);
        }
        return type.Members;
    }

    // The value of an argument that may be the enum or any integer.
    private static long IntegerArgument(object value)
    {
        Throw.IfNull(value, nameof(value));
        if (!Primitives.IsInteger(Primitives.CodeOf(Intrinsics.TypeHandleOf(value))))
            Throw.Argument("The value passed in must be an enum base or an underlying type for an enum, such as an Int32.",
                nameof(value));
        return Primitives.IntegerIn(value);
    }

    public TypeCode GetTypeCode() => Primitives.CodeOf(Intrinsics.TypeHandleOf(this));

    public override bool Equals(object obj) =>
        obj != null && Intrinsics.TypeHandleOf(obj) == Intrinsics.TypeHandleOf(this) && Primitives.IntegerIn(obj) == Value;

    public override int GetHashCode() => Primitives.SizeOf(GetTypeCode()) == 8 ? Value.GetHashCode() : (int)Value;

    public int CompareTo(object target)
    {
        if (target == null)
            return 1;
        CheckSameEnum(target.GetType(), GetType());
        long other = Primitives.IntegerIn(target);
        if (Primitives.SizeOf(GetTypeCode()) < 4)
            return (int)(Value - other);
        return GetTypeCode() == TypeCode.UInt64 ? ((ulong)Value).CompareTo((ulong)other) : Value.CompareTo(other);
    }

    private static void CheckSameEnum(Type given, Type enumType)
    {
        if (given != enumType)
        {
            Throw.Argument("Object must be the same type as the enum. The type passed in was '" + given.ToString() +
                "'; the enum type was '" + enumType.ToString() + "'.");
        }
    }

    public bool HasFlag(Enum flag)
    {
        Throw.IfNull(flag, nameof(flag));
        if (Intrinsics.TypeHandleOf(flag) != Intrinsics.TypeHandleOf(this))
        {
            Throw.Argument("The argument type, '" + flag.GetType().ToString() + "', is not the same as the enum type '" +
                GetType().ToString() + "'.");
        }
        long bits = flag.Value;
        return (Value & bits) == bits;
    }

    // Text

    public override string ToString() => MembersOf(GetType()).Format(Value, null);
    public string ToString(string format) => MembersOf(GetType()).Format(Value, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    // Formats without boxing.
    internal static string Format<TEnum>(TEnum value, string format) => MembersOf(typeof(TEnum)).Format(ValueOf(value), format);

    public static string Format(Type enumType, object value, string format)
    {
        EnumMembers members = MembersOf(enumType);
        Throw.IfNull(format, nameof(format));
        if (value is Enum)
            CheckSameEnum(value.GetType(), enumType);
        return members.Format(IntegerArgument(value), format);
    }

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);
    public static object Parse(Type enumType, ReadOnlySpan<char> value) => Parse(enumType, value, false);

    public static object Parse(Type enumType, string value, bool ignoreCase) =>
        Parse(enumType, string.Required(value, nameof(value)), ignoreCase);

    public static object Parse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase) =>
        ToObject(enumType, MembersOf(enumType).Parse(value, ignoreCase));

    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) where TEnum : struct => Parse<TEnum>(value, false);
    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct =>
        Parse<TEnum>(string.Required(value, nameof(value)), ignoreCase);

    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase) where TEnum : struct =>
        As<TEnum>(MembersOf(typeof(TEnum)).Parse(value, ignoreCase));

    public static bool TryParse(Type enumType, string value, out object result) => TryParse(enumType, value, false, out result);
    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, out object result) =>
        TryParse(enumType, value, false, out result);

    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result) =>
        TryParse(enumType, value.AsSpan(), ignoreCase, out result);

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase, out object result)
    {
        bool parsed = MembersOf(enumType).TryParse(value, ignoreCase, out long number) == ParseStatus.Parsed;
        result = parsed ? Primitives.BoxInteger(enumType.Handle, number) : null;
        return parsed;
    }

    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct => TryParse(value, false, out result);
    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);

    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct =>
        TryParse(value.AsSpan(), ignoreCase, out result);

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result) where TEnum : struct
    {
        bool parsed = MembersOf(typeof(TEnum)).TryParse(value, ignoreCase, out long number) == ParseStatus.Parsed;
        result = parsed ? As<TEnum>(number) : default;
        return parsed;
    }

    // Members

    public static Type GetUnderlyingType(Type enumType) =>
        Hoist.Runtime.TypeFromHandle(Native.TypeElement(MembersOf(enumType).Type.Handle));

    public static string GetName(Type enumType, object value) => MembersOf(enumType).NameOf(IntegerArgument(value));
    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum =>
        MembersOf(typeof(TEnum)).NameOf(ValueOf(value));

    public static string[] GetNames(Type enumType) => (string[])MembersOf(enumType).Names.Clone();
    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => GetNames(typeof(TEnum));

    public static Array GetValues(Type enumType) => ValuesAs(MembersOf(enumType), enumType);
    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum => (TEnum[])GetValues(typeof(TEnum));

    public static Array GetValuesAsUnderlyingType(Type enumType) => ValuesAs(MembersOf(enumType), GetUnderlyingType(enumType));
    public static Array GetValuesAsUnderlyingType<TEnum>() where TEnum : struct, Enum => GetValuesAsUnderlyingType(typeof(TEnum));

    private static Array ValuesAs(EnumMembers members, Type element)
    {
        Array values = Array.CreateInstance(element, members.Values.Length);
        for (int i = 0; i < values.Length; i++)
            Native.ArraySet(values, i, Primitives.BoxInteger(element.Handle, members.Values[i]));
        return values;
    }

    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum => GetName(value) != null;

    public static bool IsDefined(Type enumType, object value)
    {
        EnumMembers members = MembersOf(enumType);
        Throw.IfNull(value, nameof(value));
        if (value is string name)
            return Array.IndexOf(members.Names, name) >= 0;
        if (value is Enum)
        {
            CheckSameEnum(value.GetType(), enumType);
        }
        else if (value.GetType() != GetUnderlyingType(enumType))
        {
            if (!Primitives.IsInteger(Primitives.CodeOf(value.GetType())))
                Throw.InvalidOperation("Unknown enum type.");
            Throw.Argument("Enum underlying type and the object must be same type or object must be a String. Type passed in was '" +
                value.GetType().ToString() + "'; the enum underlying type was '" + GetUnderlyingType(enumType).ToString() + "'.");
        }
        return members.NameOf(Primitives.IntegerIn(value)) != null;
    }

    public static object ToObject(Type enumType, long value) => Primitives.BoxInteger(MembersOf(enumType).Type.Handle, value);
    public static object ToObject(Type enumType, object value) => ToObject(enumType, IntegerArgument(value));
    public static object ToObject(Type enumType, sbyte value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, byte value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, short value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, ushort value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, int value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, uint value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, ulong value) => ToObject(enumType, (long)value);
}

// What the library needs to know about primitive types when it has only a Type or a box.
using System;
using System.Runtime.CompilerServices;

namespace Hoist;

internal static class Primitives
{
    // Element type codes, ECMA-335 II.23.1.16.
    private const int ElementBoolean = 0x02, ElementDouble = 0x0D, ElementIntPtr = 0x18, ElementUIntPtr = 0x19;

    // Views the content of any box.
    private sealed class Box
    {
        internal byte Content;
    }

    internal static ref byte ContentOf(object box) => ref Unsafe.As<Box>(box).Content;

    // Of a primitive, or of an enum's underlying type; otherwise Object. The two numberings run in step.
    internal static TypeCode CodeOf(int type)
    {
        int element = Native.TypePrimitiveCode(type);
        return element >= ElementBoolean && element <= ElementDouble ? (TypeCode)(element + 1) : TypeCode.Object;
    }

    internal static TypeCode CodeOf(Type type)
    {
        if (type == null)
            return TypeCode.Empty;
        if (type == typeof(string))
            return TypeCode.String;
        if (type == typeof(decimal))
            return TypeCode.Decimal;
        if (type == typeof(DateTime))
            return TypeCode.DateTime;
        return type == typeof(DBNull) ? TypeCode.DBNull : CodeOf(type.Handle);
    }

    // The size of a primitive or enum; otherwise 0.
    internal static int SizeOf(int type)
    {
        int element = Native.TypePrimitiveCode(type);
        return element == ElementIntPtr || element == ElementUIntPtr ? 8 : SizeOf(CodeOf(type));
    }

    internal static int SizeOf(TypeCode code)
    {
        switch (code)
        {
            case TypeCode.Boolean: case TypeCode.SByte: case TypeCode.Byte: return 1;
            case TypeCode.Char: case TypeCode.Int16: case TypeCode.UInt16: return 2;
            case TypeCode.Int32: case TypeCode.UInt32: case TypeCode.Single: return 4;
            case TypeCode.Int64: case TypeCode.UInt64: case TypeCode.Double: return 8;
            default: return 0;
        }
    }

    internal static bool IsInteger(TypeCode code) => code >= TypeCode.Boolean && code <= TypeCode.UInt64;

    internal static bool IsSigned(TypeCode code) =>
        code == TypeCode.SByte || code == TypeCode.Int16 || code == TypeCode.Int32 || code == TypeCode.Int64;

    // CompareTo(object) for an argument that is not of the receiver's type.
    internal static int CompareToOther(object value, string typeName)
    {
        if (value != null)
            Throw.MustBeOfType(typeName);
        return 1;
    }

    // Cuts a value to the width of an integer type, and extends it again as that type is signed or not.
    internal static long Truncate(long value, TypeCode code)
    {
        int unused = 64 - 8 * SizeOf(code);
        return IsSigned(code) ? value << unused >> unused : (long)((ulong)value << unused >> unused);
    }

    // The value of a boxed integer or enum.
    internal static long IntegerIn(object box) =>
        ReadInteger(ref ContentOf(box), CodeOf(Intrinsics.TypeHandleOf(box)));

    internal static long ReadInteger(ref byte place, TypeCode code)
    {
        switch (code)
        {
            case TypeCode.Int32: return Unsafe.As<byte, int>(ref place);
            case TypeCode.UInt32: return Unsafe.As<byte, uint>(ref place);
            case TypeCode.Int16: return Unsafe.As<byte, short>(ref place);
            case TypeCode.UInt16: case TypeCode.Char: return Unsafe.As<byte, ushort>(ref place);
            case TypeCode.SByte: return (sbyte)place;
            case TypeCode.Byte: case TypeCode.Boolean: return place;
            default: return Unsafe.As<byte, long>(ref place);
        }
    }

    // Boxes the low bytes of `value` as an integer or enum type.
    internal static object BoxInteger(int type, long value)
    {
        object box = Runtime.Allocated(Native.AllocateObject(type));
        Native.MoveBytes(ref ContentOf(box), ref Unsafe.As<long, byte>(ref value), SizeOf(type));
        return box;
    }

    // Whether arrays convert one primitive type to the other by themselves.
    internal static bool Widens(Type from, Type to)
    {
        TypeCode source = CodeOf(from.Handle), target = CodeOf(to.Handle);
        if (source == target)
            return source != TypeCode.Object;
        if (source <= TypeCode.Boolean || target <= TypeCode.Boolean)
            return false;
        if (!IsInteger(target))
            return source < target;
        if (!IsInteger(source) || (IsSigned(source) && !IsSigned(target)))
            return false;
        return SizeOf(source) < SizeOf(target) || (SizeOf(source) == SizeOf(target) && !IsSigned(source) && !IsSigned(target));
    }

    internal static object Widen(object value, Type to)
    {
        TypeCode target = CodeOf(to.Handle);
        if (IsInteger(target))
            return BoxInteger(to.Handle, IntegerIn(value));
        return Convert.ChangeType(value is char letter ? (int)letter : value, target);
    }
}

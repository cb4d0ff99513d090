// IConvertible, written once for all the built-in types that implement it.
using System;

namespace Hoist;

internal interface IBuiltInConvertible : IConvertible
{
    bool IConvertible.ToBoolean(IFormatProvider provider) => (bool)Convert.BuiltIn(this, TypeCode.Boolean, provider);
    char IConvertible.ToChar(IFormatProvider provider) => (char)Convert.BuiltIn(this, TypeCode.Char, provider);
    sbyte IConvertible.ToSByte(IFormatProvider provider) => (sbyte)Convert.BuiltIn(this, TypeCode.SByte, provider);
    byte IConvertible.ToByte(IFormatProvider provider) => (byte)Convert.BuiltIn(this, TypeCode.Byte, provider);
    short IConvertible.ToInt16(IFormatProvider provider) => (short)Convert.BuiltIn(this, TypeCode.Int16, provider);
    ushort IConvertible.ToUInt16(IFormatProvider provider) => (ushort)Convert.BuiltIn(this, TypeCode.UInt16, provider);
    int IConvertible.ToInt32(IFormatProvider provider) => (int)Convert.BuiltIn(this, TypeCode.Int32, provider);
    uint IConvertible.ToUInt32(IFormatProvider provider) => (uint)Convert.BuiltIn(this, TypeCode.UInt32, provider);
    long IConvertible.ToInt64(IFormatProvider provider) => (long)Convert.BuiltIn(this, TypeCode.Int64, provider);
    ulong IConvertible.ToUInt64(IFormatProvider provider) => (ulong)Convert.BuiltIn(this, TypeCode.UInt64, provider);
    float IConvertible.ToSingle(IFormatProvider provider) => (float)Convert.BuiltIn(this, TypeCode.Single, provider);
    double IConvertible.ToDouble(IFormatProvider provider) => (double)Convert.BuiltIn(this, TypeCode.Double, provider);
    decimal IConvertible.ToDecimal(IFormatProvider provider) => (decimal)Convert.BuiltIn(this, TypeCode.Decimal, provider);
    DateTime IConvertible.ToDateTime(IFormatProvider provider) => (DateTime)Convert.BuiltIn(this, TypeCode.DateTime, provider);
    object IConvertible.ToType(Type conversionType, IFormatProvider provider) => Convert.BuiltIn(this, conversionType, provider);
}

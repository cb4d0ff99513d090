// The table of conversions between the built-in types.
using Hoist;

namespace System;

public static partial class Convert
{
    public static bool ToBoolean(object value) => ToBoolean(value, null);
    public static bool ToBoolean(object value, IFormatProvider provider) =>
        value == null ? false : ((IConvertible)value).ToBoolean(provider);
    public static bool ToBoolean(string value) => ToBoolean(value, null);
    public static bool ToBoolean(string value, IFormatProvider provider) => value != null && bool.Parse(value);
    public static bool ToBoolean(bool value) => value;
    public static bool ToBoolean(char value) => throw InvalidCast(nameof(Char), nameof(Boolean));
    public static bool ToBoolean(sbyte value) => value != 0;
    public static bool ToBoolean(byte value) => value != 0;
    public static bool ToBoolean(short value) => value != 0;
    public static bool ToBoolean(ushort value) => value != 0;
    public static bool ToBoolean(int value) => value != 0;
    public static bool ToBoolean(uint value) => value != 0;
    public static bool ToBoolean(long value) => value != 0;
    public static bool ToBoolean(ulong value) => value != 0;
    public static bool ToBoolean(float value) => value != 0;
    public static bool ToBoolean(double value) => value != 0;
    public static bool ToBoolean(decimal value) => value != 0;
    public static bool ToBoolean(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(Boolean));

    public static char ToChar(object value) => ToChar(value, null);
    public static char ToChar(object value, IFormatProvider provider) =>
        value == null ? '\0' : ((IConvertible)value).ToChar(provider);
    public static char ToChar(string value) => ToChar(value, null);
    public static char ToChar(string value, IFormatProvider provider) =>
        char.Parse(value ?? throw new ArgumentNullException(nameof(value)));
    public static char ToChar(bool value) => throw InvalidCast(nameof(Boolean), nameof(Char));
    public static char ToChar(char value) => value;
    public static char ToChar(sbyte value) => (char)Fit((long)value, TypeCode.Char);
    public static char ToChar(byte value) => (char)value;
    public static char ToChar(short value) => (char)Fit((long)value, TypeCode.Char);
    public static char ToChar(ushort value) => (char)value;
    public static char ToChar(int value) => (char)Fit((long)value, TypeCode.Char);
    public static char ToChar(uint value) => (char)Fit((long)value, TypeCode.Char);
    public static char ToChar(long value) => (char)Fit(value, TypeCode.Char);
    public static char ToChar(ulong value) => (char)Fit(value, TypeCode.Char);
    public static char ToChar(float value) => throw InvalidCast(nameof(Single), nameof(Char));
    public static char ToChar(double value) => throw InvalidCast(nameof(Double), nameof(Char));
    public static char ToChar(decimal value) => throw InvalidCast(nameof(Decimal), nameof(Char));
    public static char ToChar(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(Char));

    public static sbyte ToSByte(object value) => ToSByte(value, null);
    public static sbyte ToSByte(object value, IFormatProvider provider) =>
        value == null ? (sbyte)0 : ((IConvertible)value).ToSByte(provider);
    public static sbyte ToSByte(string value) => ToSByte(value, null);
    public static sbyte ToSByte(string value, IFormatProvider provider) =>
        value == null ? (sbyte)0 : sbyte.Parse(value, provider);
    public static sbyte ToSByte(bool value) => (sbyte)(value ? 1 : 0);
    public static sbyte ToSByte(char value) => (sbyte)Fit((long)value, TypeCode.SByte);
    public static sbyte ToSByte(sbyte value) => value;
    public static sbyte ToSByte(byte value) => (sbyte)Fit((long)value, TypeCode.SByte);
    public static sbyte ToSByte(short value) => (sbyte)Fit((long)value, TypeCode.SByte);
    public static sbyte ToSByte(ushort value) => (sbyte)Fit((long)value, TypeCode.SByte);
    public static sbyte ToSByte(int value) => (sbyte)Fit((long)value, TypeCode.SByte);
    public static sbyte ToSByte(uint value) => (sbyte)Fit((long)value, TypeCode.SByte);
    public static sbyte ToSByte(long value) => (sbyte)Fit(value, TypeCode.SByte);
    public static sbyte ToSByte(ulong value) => (sbyte)Fit(value, TypeCode.SByte);
    public static sbyte ToSByte(float value) => (sbyte)Fit((double)value, TypeCode.SByte);
    public static sbyte ToSByte(double value) => (sbyte)Fit((double)value, TypeCode.SByte);
    public static sbyte ToSByte(decimal value) => (sbyte)decimal.Round(value);
    public static sbyte ToSByte(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(SByte));

    public static byte ToByte(object value) => ToByte(value, null);
    public static byte ToByte(object value, IFormatProvider provider) =>
        value == null ? (byte)0 : ((IConvertible)value).ToByte(provider);
    public static byte ToByte(string value) => ToByte(value, null);
    public static byte ToByte(string value, IFormatProvider provider) => value == null ? (byte)0 : byte.Parse(value, provider);
    public static byte ToByte(bool value) => (byte)(value ? 1 : 0);
    public static byte ToByte(char value) => (byte)Fit((long)value, TypeCode.Byte);
    public static byte ToByte(sbyte value) => (byte)Fit((long)value, TypeCode.Byte);
    public static byte ToByte(byte value) => value;
    public static byte ToByte(short value) => (byte)Fit((long)value, TypeCode.Byte);
    public static byte ToByte(ushort value) => (byte)Fit((long)value, TypeCode.Byte);
    public static byte ToByte(int value) => (byte)Fit((long)value, TypeCode.Byte);
    public static byte ToByte(uint value) => (byte)Fit((long)value, TypeCode.Byte);
    public static byte ToByte(long value) => (byte)Fit(value, TypeCode.Byte);
    public static byte ToByte(ulong value) => (byte)Fit(value, TypeCode.Byte);
    public static byte ToByte(float value) => (byte)Fit((double)value, TypeCode.Byte);
    public static byte ToByte(double value) => (byte)Fit((double)value, TypeCode.Byte);
    public static byte ToByte(decimal value) => (byte)decimal.Round(value);
    public static byte ToByte(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(Byte));

    public static short ToInt16(object value) => ToInt16(value, null);
    public static short ToInt16(object value, IFormatProvider provider) =>
        value == null ? (short)0 : ((IConvertible)value).ToInt16(provider);
    public static short ToInt16(string value) => ToInt16(value, null);
    public static short ToInt16(string value, IFormatProvider provider) =>
        value == null ? (short)0 : short.Parse(value, provider);
    public static short ToInt16(bool value) => (short)(value ? 1 : 0);
    public static short ToInt16(char value) => (short)Fit((long)value, TypeCode.Int16);
    public static short ToInt16(sbyte value) => value;
    public static short ToInt16(byte value) => value;
    public static short ToInt16(short value) => value;
    public static short ToInt16(ushort value) => (short)Fit((long)value, TypeCode.Int16);
    public static short ToInt16(int value) => (short)Fit((long)value, TypeCode.Int16);
    public static short ToInt16(uint value) => (short)Fit((long)value, TypeCode.Int16);
    public static short ToInt16(long value) => (short)Fit(value, TypeCode.Int16);
    public static short ToInt16(ulong value) => (short)Fit(value, TypeCode.Int16);
    public static short ToInt16(float value) => (short)Fit((double)value, TypeCode.Int16);
    public static short ToInt16(double value) => (short)Fit((double)value, TypeCode.Int16);
    public static short ToInt16(decimal value) => (short)decimal.Round(value);
    public static short ToInt16(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(Int16));

    public static ushort ToUInt16(object value) => ToUInt16(value, null);
    public static ushort ToUInt16(object value, IFormatProvider provider) =>
        value == null ? (ushort)0 : ((IConvertible)value).ToUInt16(provider);
    public static ushort ToUInt16(string value) => ToUInt16(value, null);
    public static ushort ToUInt16(string value, IFormatProvider provider) =>
        value == null ? (ushort)0 : ushort.Parse(value, provider);
    public static ushort ToUInt16(bool value) => (ushort)(value ? 1 : 0);
    public static ushort ToUInt16(char value) => value;
    public static ushort ToUInt16(sbyte value) => (ushort)Fit((long)value, TypeCode.UInt16);
    public static ushort ToUInt16(byte value) => value;
    public static ushort ToUInt16(short value) => (ushort)Fit((long)value, TypeCode.UInt16);
    public static ushort ToUInt16(ushort value) => value;
    public static ushort ToUInt16(int value) => (ushort)Fit((long)value, TypeCode.UInt16);
    public static ushort ToUInt16(uint value) => (ushort)Fit((long)value, TypeCode.UInt16);
    public static ushort ToUInt16(long value) => (ushort)Fit(value, TypeCode.UInt16);
    public static ushort ToUInt16(ulong value) => (ushort)Fit(value, TypeCode.UInt16);
    public static ushort ToUInt16(float value) => (ushort)Fit((double)value, TypeCode.UInt16);
    public static ushort ToUInt16(double value) => (ushort)Fit((double)value, TypeCode.UInt16);
    public static ushort ToUInt16(decimal value) => (ushort)decimal.Round(value);
    public static ushort ToUInt16(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(UInt16));

    public static int ToInt32(object value) => ToInt32(value, null);
    public static int ToInt32(object value, IFormatProvider provider) =>
        value == null ? 0 : ((IConvertible)value).ToInt32(provider);
    public static int ToInt32(string value) => ToInt32(value, null);
    public static int ToInt32(string value, IFormatProvider provider) => value == null ? 0 : int.Parse(value, provider);
    public static int ToInt32(bool value) => (int)(value ? 1 : 0);
    public static int ToInt32(char value) => value;
    public static int ToInt32(sbyte value) => value;
    public static int ToInt32(byte value) => value;
    public static int ToInt32(short value) => value;
    public static int ToInt32(ushort value) => value;
    public static int ToInt32(int value) => value;
    public static int ToInt32(uint value) => (int)Fit((long)value, TypeCode.Int32);
    public static int ToInt32(long value) => (int)Fit(value, TypeCode.Int32);
    public static int ToInt32(ulong value) => (int)Fit(value, TypeCode.Int32);
    public static int ToInt32(float value) => (int)Fit((double)value, TypeCode.Int32);
    public static int ToInt32(double value) => (int)Fit((double)value, TypeCode.Int32);
    public static int ToInt32(decimal value) => (int)decimal.Round(value);
    public static int ToInt32(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(Int32));

    public static uint ToUInt32(object value) => ToUInt32(value, null);
    public static uint ToUInt32(object value, IFormatProvider provider) =>
        value == null ? (uint)0 : ((IConvertible)value).ToUInt32(provider);
    public static uint ToUInt32(string value) => ToUInt32(value, null);
    public static uint ToUInt32(string value, IFormatProvider provider) => value == null ? (uint)0 : uint.Parse(value, provider);
    public static uint ToUInt32(bool value) => (uint)(value ? 1 : 0);
    public static uint ToUInt32(char value) => value;
    public static uint ToUInt32(sbyte value) => (uint)Fit((long)value, TypeCode.UInt32);
    public static uint ToUInt32(byte value) => value;
    public static uint ToUInt32(short value) => (uint)Fit((long)value, TypeCode.UInt32);
    public static uint ToUInt32(ushort value) => value;
    public static uint ToUInt32(int value) => (uint)Fit((long)value, TypeCode.UInt32);
    public static uint ToUInt32(uint value) => value;
    public static uint ToUInt32(long value) => (uint)Fit(value, TypeCode.UInt32);
    public static uint ToUInt32(ulong value) => (uint)Fit(value, TypeCode.UInt32);
    public static uint ToUInt32(float value) => (uint)Fit((double)value, TypeCode.UInt32);
    public static uint ToUInt32(double value) => (uint)Fit((double)value, TypeCode.UInt32);
    public static uint ToUInt32(decimal value) => (uint)decimal.Round(value);
    public static uint ToUInt32(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(UInt32));

    public static long ToInt64(object value) => ToInt64(value, null);
    public static long ToInt64(object value, IFormatProvider provider) =>
        value == null ? 0 : ((IConvertible)value).ToInt64(provider);
    public static long ToInt64(string value) => ToInt64(value, null);
    public static long ToInt64(string value, IFormatProvider provider) => value == null ? 0 : long.Parse(value, provider);
    public static long ToInt64(bool value) => (long)(value ? 1 : 0);
    public static long ToInt64(char value) => value;
    public static long ToInt64(sbyte value) => value;
    public static long ToInt64(byte value) => value;
    public static long ToInt64(short value) => value;
    public static long ToInt64(ushort value) => value;
    public static long ToInt64(int value) => value;
    public static long ToInt64(uint value) => value;
    public static long ToInt64(long value) => value;
    public static long ToInt64(ulong value) => (long)Fit(value, TypeCode.Int64);
    public static long ToInt64(float value) => checked((long)Math.Round((double)value));
    public static long ToInt64(double value) => checked((long)Math.Round((double)value));
    public static long ToInt64(decimal value) => (long)decimal.Round(value);
    public static long ToInt64(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(Int64));

    public static ulong ToUInt64(object value) => ToUInt64(value, null);
    public static ulong ToUInt64(object value, IFormatProvider provider) =>
        value == null ? (ulong)0 : ((IConvertible)value).ToUInt64(provider);
    public static ulong ToUInt64(string value) => ToUInt64(value, null);
    public static ulong ToUInt64(string value, IFormatProvider provider) =>
        value == null ? (ulong)0 : ulong.Parse(value, provider);
    public static ulong ToUInt64(bool value) => (ulong)(value ? 1 : 0);
    public static ulong ToUInt64(char value) => value;
    public static ulong ToUInt64(sbyte value) => (ulong)Fit((long)value, TypeCode.UInt64);
    public static ulong ToUInt64(byte value) => value;
    public static ulong ToUInt64(short value) => (ulong)Fit((long)value, TypeCode.UInt64);
    public static ulong ToUInt64(ushort value) => value;
    public static ulong ToUInt64(int value) => (ulong)Fit((long)value, TypeCode.UInt64);
    public static ulong ToUInt64(uint value) => value;
    public static ulong ToUInt64(long value) => (ulong)Fit(value, TypeCode.UInt64);
    public static ulong ToUInt64(ulong value) => value;
    public static ulong ToUInt64(float value) => checked((ulong)Math.Round((double)value));
    public static ulong ToUInt64(double value) => checked((ulong)Math.Round((double)value));
    public static ulong ToUInt64(decimal value) => (ulong)decimal.Round(value);
    public static ulong ToUInt64(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(UInt64));

    public static float ToSingle(object value) => ToSingle(value, null);
    public static float ToSingle(object value, IFormatProvider provider) =>
        value == null ? 0 : ((IConvertible)value).ToSingle(provider);
    public static float ToSingle(string value) => ToSingle(value, null);
    public static float ToSingle(string value, IFormatProvider provider) => value == null ? 0 : float.Parse(value, provider);
    public static float ToSingle(bool value) => (float)(value ? 1 : 0);
    public static float ToSingle(char value) => throw InvalidCast(nameof(Char), nameof(Single));
    public static float ToSingle(sbyte value) => value;
    public static float ToSingle(byte value) => value;
    public static float ToSingle(short value) => value;
    public static float ToSingle(ushort value) => value;
    public static float ToSingle(int value) => value;
    public static float ToSingle(uint value) => value;
    public static float ToSingle(long value) => value;
    public static float ToSingle(ulong value) => value;
    public static float ToSingle(float value) => value;
    public static float ToSingle(double value) => (float)value;
    public static float ToSingle(decimal value) => (float)value;
    public static float ToSingle(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(Single));

    public static double ToDouble(object value) => ToDouble(value, null);
    public static double ToDouble(object value, IFormatProvider provider) =>
        value == null ? 0 : ((IConvertible)value).ToDouble(provider);
    public static double ToDouble(string value) => ToDouble(value, null);
    public static double ToDouble(string value, IFormatProvider provider) => value == null ? 0 : double.Parse(value, provider);
    public static double ToDouble(bool value) => (double)(value ? 1 : 0);
    public static double ToDouble(char value) => throw InvalidCast(nameof(Char), nameof(Double));
    public static double ToDouble(sbyte value) => value;
    public static double ToDouble(byte value) => value;
    public static double ToDouble(short value) => value;
    public static double ToDouble(ushort value) => value;
    public static double ToDouble(int value) => value;
    public static double ToDouble(uint value) => value;
    public static double ToDouble(long value) => value;
    public static double ToDouble(ulong value) => value;
    public static double ToDouble(float value) => value;
    public static double ToDouble(double value) => value;
    public static double ToDouble(decimal value) => (double)value;
    public static double ToDouble(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(Double));

    public static decimal ToDecimal(object value) => ToDecimal(value, null);
    public static decimal ToDecimal(object value, IFormatProvider provider) =>
        value == null ? 0 : ((IConvertible)value).ToDecimal(provider);
    public static decimal ToDecimal(string value) => ToDecimal(value, null);
    public static decimal ToDecimal(string value, IFormatProvider provider) => value == null ? 0 : decimal.Parse(value, provider);
    public static decimal ToDecimal(bool value) => (decimal)(value ? 1 : 0);
    public static decimal ToDecimal(char value) => throw InvalidCast(nameof(Char), nameof(Decimal));
    public static decimal ToDecimal(sbyte value) => value;
    public static decimal ToDecimal(byte value) => value;
    public static decimal ToDecimal(short value) => value;
    public static decimal ToDecimal(ushort value) => value;
    public static decimal ToDecimal(int value) => value;
    public static decimal ToDecimal(uint value) => value;
    public static decimal ToDecimal(long value) => value;
    public static decimal ToDecimal(ulong value) => value;
    public static decimal ToDecimal(float value) => (decimal)value;
    public static decimal ToDecimal(double value) => (decimal)value;
    public static decimal ToDecimal(decimal value) => value;
    public static decimal ToDecimal(DateTime value) => throw InvalidCast(nameof(DateTime), nameof(Decimal));

    public static string ToString(bool value) => value.ToString();
    public static string ToString(bool value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(char value) => value.ToString();
    public static string ToString(char value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(sbyte value) => value.ToString();
    public static string ToString(sbyte value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(byte value) => value.ToString();
    public static string ToString(byte value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(short value) => value.ToString();
    public static string ToString(short value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(ushort value) => value.ToString();
    public static string ToString(ushort value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(int value) => value.ToString();
    public static string ToString(int value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(uint value) => value.ToString();
    public static string ToString(uint value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(long value) => value.ToString();
    public static string ToString(long value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(ulong value) => value.ToString();
    public static string ToString(ulong value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(float value) => value.ToString();
    public static string ToString(float value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(double value) => value.ToString();
    public static string ToString(double value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(decimal value) => value.ToString();
    public static string ToString(decimal value, IFormatProvider provider) => value.ToString(provider);
    public static string ToString(DateTime value) => value.ToString();
    public static string ToString(DateTime value, IFormatProvider provider) => value.ToString(provider);
}

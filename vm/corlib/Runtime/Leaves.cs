// The natives that need nothing of the VM but its strings and streams. They are in vm/corlib/native, and follow
// the rules of Native.cs.
namespace Hoist;

internal static partial class Native
{
    // Memory that holds no references

    // As memmove.
    internal static extern void MoveBytes(ref byte target, ref byte source, long size);
    internal static extern void ClearBytes(ref byte target, long size);
    internal static extern bool SameBytes(ref byte left, ref byte right, long size);
    // The index of the first match, or -1.
    internal static extern int FindInteger(ref int first, int count, int wanted);

    // Text. A search gives the index of the first match, or -1.

    // As memmove.
    internal static extern void MoveChars(ref char target, ref char source, int count);
    // The difference of the first two characters that differ, or 0.
    internal static extern int CompareChars(ref char left, ref char right, int count);
    internal static extern int FindChar(ref char text, int length, char wanted);
    internal static extern int FindChars(ref char text, int length, ref char wanted, int wantedLength);
    internal static extern int CountChar(ref char text, int length, char wanted);
    internal static extern string StringOfChars(ref char first, int length);
    internal static extern string ConcatStrings(string left, string right);
    // The decimal digits, after a minus sign if asked.
    internal static extern string IntegerText(ulong magnitude, bool isNegative);
    // A code point's UnicodeCategory.
    internal static extern int CategoryOf(int codePoint);
    // Simple case mapping of a code point, as the invariant culture does it.
    internal static extern int ChangeCase(int codePoint, bool toUpper);
    // The number that a code point stands for, or -1.
    internal static extern double NumericValue(int codePoint);

    // The console. Stream 1 is standard output, which is buffered, and stream 2 is standard error.

    // Writes UTF-8, and then a line feed if asked.
    internal static extern void WriteChars(int stream, ref char text, int length, bool endLine);
    // The same for a string, which may be null.
    internal static extern void WriteString(int stream, string text, bool endLine);
    internal static extern void WriteBytes(int stream, ref byte first, int count);
    internal static extern void FlushOutput();
    // Reads standard input, stopping after a line feed, and returns the count.
    internal static extern int ReadBytes(ref byte first, int count);
    // The next code point of standard input, or -1 at its end.
    internal static extern int ReadCodePoint();
    // Stream 0 is standard input.
    internal static extern bool IsTerminal(int stream);

    // The system

    internal static extern long MonotonicNanoseconds();
    internal static extern void SleepNanoseconds(long duration);
    // Since the start of 1970, UTC.
    internal static extern long CalendarNanoseconds();
    // Local time minus UTC at a moment, both in seconds.
    internal static extern int LocalTimeOffset(long unixSeconds);
    // Null if it is not set.
    internal static extern string EnvironmentVariable(string name);
    // 64 unpredictable bits.
    internal static extern long RandomSeed();

    // Floating-point digits. `digits` gets ASCII digits with no trailing zeros and then a zero byte, and needs
    // room for 800. The value, which is finite and above zero, is 0.DIGITS times ten to the power returned.

    // The fewest digits that read back as the same double, or float.
    internal static extern int ShortestDigits(double value, bool isSingle, ref byte digits);
    // The exact value rounded to `count` significant digits, or to `count` digits after the point.
    internal static extern int RoundedDigits(double value, int count, bool afterPoint, ref byte digits);
    // The double, or float, nearest to 0.DIGITS times ten to the power `point`.
    internal static extern double DigitsToDouble(ref byte digits, int count, int point, bool isSingle);

    // Decimals. Those that return a bool give false when the result does not fit.

    internal static extern bool DecimalAdd(ref decimal left, ref decimal right, ref decimal result);
    internal static extern bool DecimalMultiply(ref decimal left, ref decimal right, ref decimal result);
    internal static extern bool DecimalDivide(ref decimal left, ref decimal right, ref decimal result);
    internal static extern void DecimalRemainder(ref decimal left, ref decimal right, ref decimal result);
    internal static extern int DecimalCompare(ref decimal left, ref decimal right);
    // Rounds in place to at most `decimals` places; `mode` is a MidpointRounding.
    internal static extern void DecimalRound(ref decimal value, int decimals, int mode);
    // Drops the zeros at the end of its fraction.
    internal static extern void DecimalTrim(ref decimal value);
    // Keeps that many significant digits.
    internal static extern bool DecimalFromReal(double value, int digits, ref decimal result);
    internal static extern double DecimalToReal(ref decimal value);
    // Writes the digits of the 96-bit integer, and returns how many there are.
    internal static extern int DecimalDigits(ref decimal value, ref byte digits);
    // The decimal nearest to 0.DIGITS times ten to the power `point`. Trailing zeros count towards its scale.
    internal static extern bool DigitsToDecimal(ref byte digits, int count, int point, ref decimal result);

    // The C library's mathematics

    internal static extern double Acos(double x);
    internal static extern double Acosh(double x);
    internal static extern double Asin(double x);
    internal static extern double Asinh(double x);
    internal static extern double Atan(double x);
    internal static extern double Atanh(double x);
    internal static extern double Cbrt(double x);
    internal static extern double Cos(double x);
    internal static extern double Cosh(double x);
    internal static extern double Exp(double x);
    internal static extern double Log(double x);
    internal static extern double Log10(double x);
    internal static extern double Log2(double x);
    internal static extern double Sin(double x);
    internal static extern double Sinh(double x);
    internal static extern double Tan(double x);
    internal static extern double Tanh(double x);
    internal static extern double Atan2(double y, double x);
    internal static extern double Pow(double x, double y);
    internal static extern double Remainder(double x, double y);
    internal static extern double Fma(double x, double y, double z);
    internal static extern double Scalbn(double x, int n);
    internal static extern int Ilogb(double x);
    internal static extern int CountOnes(ulong bits);
    internal static extern int LeadingZeros(ulong bits);

    // The same in single precision, where rounding the double's result could differ

    internal static extern float AcosSingle(float x);
    internal static extern float AcoshSingle(float x);
    internal static extern float AsinSingle(float x);
    internal static extern float AsinhSingle(float x);
    internal static extern float AtanSingle(float x);
    internal static extern float AtanhSingle(float x);
    internal static extern float CbrtSingle(float x);
    internal static extern float CosSingle(float x);
    internal static extern float CoshSingle(float x);
    internal static extern float ExpSingle(float x);
    internal static extern float LogSingle(float x);
    internal static extern float Log10Single(float x);
    internal static extern float Log2Single(float x);
    internal static extern float SinSingle(float x);
    internal static extern float SinhSingle(float x);
    internal static extern float TanSingle(float x);
    internal static extern float TanhSingle(float x);
    internal static extern float Atan2Single(float y, float x);
    internal static extern float PowSingle(float x, float y);
    internal static extern float FmaSingle(float x, float y, float z);
}

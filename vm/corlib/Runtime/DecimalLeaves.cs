// The natives that hash and convert decimals. They follow the rules of Native.cs.
namespace Hoist;

internal static partial class Native
{
    // Drops the zeros at the end of its fraction.
    internal static extern void DecimalTrim(ref decimal value);
    // Keeps that many significant digits. False if the value does not fit.
    internal static extern bool DecimalFromReal(double value, int digits, ref decimal result);
    internal static extern double DecimalToReal(ref decimal value);
}

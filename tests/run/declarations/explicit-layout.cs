using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Explicit)]
struct Overlay { [FieldOffset(0)] public float Real; [FieldOffset(0)] public uint Bits; [FieldOffset(3)] public byte Top; }
class Program
{
    static int Old([Optional] int a, [Optional, DefaultParameterValue(5)] int b) => a + b;
    static void Main()
    {
        var o = new Overlay { Real = 1 };
        Console.WriteLine(o.Bits.ToString("X") + " " + o.Top + " " + Old());
    }
}

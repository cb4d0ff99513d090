// Promotion of small and unsigned integers.
using System;
using System.Linq;
using System.Text;

class Checksums
{
    static readonly uint[] Table = Enumerable.Range(0, 256).Select(i => { uint c = (uint)i; for (int k = 0; k < 8; k++) c = (c & 1) != 0 ? 0xEDB88320 ^ (c >> 1) : c >> 1; return c; }).ToArray();
    static uint Crc(byte[] data) => ~data.Aggregate(0xFFFFFFFF, (c, b) => Table[(c ^ b) & 0xFF] ^ (c >> 8));
    static ulong Fnv(string s) { ulong h = 14695981039346656037; foreach (char c in s) unchecked { h ^= c; h *= 1099511628211UL; } return h; }
    static bool Luhn(string s) => s.Reverse().Select((c, i) => (c - '0') << (i & 1)).Sum(d => d / 10 + d % 10) % 10 == 0;
    static string Caesar(string s, int k) => string.Concat(s.Select(c => char.IsLetter(c) ? (char)((c | 32) + k > 'z' ? c + k - 26 : c + k) : c));

    static void Main()
    {
        byte[] bytes = Encoding.ASCII.GetBytes("The quick brown fox");
        Console.WriteLine("{0:X8} {1:x} {2} {3}", Crc(bytes), Fnv("hoist"), Luhn("49927398716"), Caesar("Hello, World", 13));
        Console.WriteLine(Convert.ToBase64String(bytes, 0, 9) + " " + Convert.ToString(-5, 2).Length + " " + Convert.ToInt32("ff", 16));
        for (int i = 0; i < 4; ++i) Console.Write(Convert.ToString(i ^ i >> 1, 2).PadLeft(3, '0') + " ");
        short s = unchecked((short)0xFF80); sbyte sb = (sbyte)s; long wide = (uint)s | (long)sb << 40;
        Console.WriteLine($"{s} {sb} {wide:X} {(byte)~sb} {1L << 63 >> 62} {0b1010_1010 & -0b1010_1010} {(ushort)(s >>> 20)}");
    }
}

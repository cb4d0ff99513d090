// Bitboards, inline enums and multi-dimensional printing.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Tour
{
    public struct Square : IEquatable<Square>
    {
        public sbyte File, Rank;
        public Square(int file, int rank) { File = (sbyte)file; Rank = (sbyte)rank; }
        public bool IsValid { get { return (File | Rank) >= 0 && File < 6 && Rank < 6; } }
        public ulong Bit { get { return 1UL << (Rank << 3 | (byte)File); } }
        public static Square operator +(Square s, int[] d) { return new Square(s.File + d[0], s.Rank + d[1]); }
        public static explicit operator Square(string name) { return new Square(name[0] - 'a', name[1] - '1'); }
        public bool Equals(Square o) { return Bit == o.Bit; }
        public override string ToString() { return String.Format("{0}{1}", (char)('a' + File), Rank + 1); }
    }

    static class Knight
    {
        static readonly int[][] Jumps = (from a in new[] { -2, -1, 1, 2 } from b in new[] { -2, -1, 1, 2 } where Math.Abs(a) != Math.Abs(b) select new[] { a, b }).ToArray();
        static IEnumerable<Square> Moves(Square s, ulong used) { return Jumps.Select(j => s + j).Where(t => t.IsValid && (used & t.Bit) == 0); }

        static void Main()
        {
            int[,] order = new int[6, 6];
            ulong used = 0;
            Square? at = (Square)"b1";
            for (int n = 1; at != null; n++)
            {
                Square here = (Square)at;
                order[here.Rank, here.File] = n;
                used |= here.Bit;
                at = Moves(here, used).OrderBy(t => Moves(t, used).Count()).Cast<Square?>().FirstOrDefault();
            }
            int column = 0;
            foreach (int n in order) Console.Write(n.ToString("00") + (++column % 6 == 0 ? "\n" : " "));
            Console.WriteLine("{0:X16} {1}", used, Convert.ToString((long)used, 2).Count(c => c == '1'));
        }
    }
}

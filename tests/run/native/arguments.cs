// More arguments than registers, and arguments and loop variables that trade places.
using System;
using System.Runtime.CompilerServices;

class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Integers(int n, long a, int b, long c, int d, long e, int f, long g, int h, long i) =>
        n == 0 ? a + 3 * (b + 3 * (c + 3 * (d + 3 * (e + 3 * (f + 3 * (g + 3 * (h + 3 * i)))))))
               : Integers(n - 1, c, h, a, b, i, d, e, f, g) + n;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static double Floats(int n, double a, float b, double c, float d, double e, float f, double g,
                         float h, double i, float j) =>
        n == 0 ? a + 2 * (b + 2 * (c + 2 * (d + 2 * (e + 2 * (f + 2 * (g + 2 * (h + 2 * (i + 2 * j))))))))
               : Floats(n - 1, i, d, a, b, c, j, e, f, g, h) - a;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Rotate(int count)
    {
        long a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8;
        long i = 9, j = 10, k = 11, l = 12, m = 13, n = 14, o = 15, p = 16;
        double x = 1, y = 2, z = 3;
        for (int pass = 0; pass < count; pass++)
        {
            long first = a;
            a = b; b = c; c = d; d = e; e = f; f = g; g = h; h = i;
            i = j; j = k; k = l; l = m; m = n; n = o; o = p; p = first;
            double oldest = x;
            x = y; y = z; z = oldest;
        }
        return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i + 10 * j + 11 * k +
               12 * l + 13 * m + 14 * n + 15 * o + 16 * p + (long)(1000 * x + 10000 * y + 100000 * z);
    }

    delegate long Wide(int a, int b, int c, int d, int e, int f, int g, int h, double i);

    static void Main()
    {
        for (int n = 0; n < 5; n++)
        {
            Console.WriteLine(Integers(n, 1L << 40, -2, 3, -4, 5, -6, 7, -8, 9));
            Console.WriteLine((long)(4 * Floats(n, 1.5, 2, 3, 4.25f, 5, 6, 7, 8, 9, 10)));
            Console.WriteLine(Rotate(n * 5));
            Wide wide = (a, b, c, d, e, f, g, h, i) => a - b + c - d + e - f + g * h + (long)i + n;
            Console.WriteLine(wide(1, 2, 3, 4, 5, 6, -7, 8, 9.5));
        }
    }
}

// Handlers see the values that were in registers, whichever frames an exception passed through.
using System;
using System.Runtime.CompilerServices;

class Box { public int Value; }

class Program
{
    static int[] numbers = { 1, 2, 3 };

    // Fails before it has a frame, or in a frame made only for a cold call.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Leaf(int index)
    {
        var owned = new Box { Value = index };
        if (index == 7) throw new InvalidOperationException();
        return Keep(owned).Value + numbers[index] + 12 / index;
    }

    static Box kept;
    static Box Keep(Box box) => kept = box;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Middle(int index, int depth)
    {
        long a = index * 3L, b = depth * 5L, c = a ^ b, d = a + b, e = a - b;
        var owned = new Box { Value = depth };
        long inner = depth == 0 ? Leaf(index) : Middle(index, depth - 1);
        return inner + a * b + c * d + e + Keep(owned).Value;
    }

    static void Main()
    {
        long a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8;
        double x = 0.5, y = 1.5;
        for (int pass = 0; pass < 400; pass++)
        {
            try
            {
                a += pass; x += 1; c ^= a; e += c;
                b += Middle(pass % 9, pass % 4);
                d += b; y += x; f ^= d;
                g += checked(pass * 10000000) + numbers[pass % 4];
            }
            catch (Exception error) when (error is not DivideByZeroException || a % 2 == 0)
            {
                h += a + b + c + d + e + f + g + (long)(x + y);
            }
            catch (DivideByZeroException)
            {
                h -= a + (long)y;
            }
        }
        Console.WriteLine(a + b + c + d + e + f + g);
        Console.WriteLine(h);
        Console.WriteLine((long)(x * y));
    }
}

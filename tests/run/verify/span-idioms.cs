// The unverifiable sequences that C# compilers write for spans are accepted whole.
using System.Runtime.CompilerServices;

Span<int> fixedSize = stackalloc int[4];
fixedSize[3] = 7;
int count = args.Length + 3;
Span<long> counted = stackalloc long[count];
Span<byte> bytes = stackalloc byte[count];
Span<Point> points = stackalloc Point[count];
Span<Point> threePoints = stackalloc Point[3];
Span<int> none = stackalloc int[0];
Console.WriteLine(fixedSize[3] + counted.Length + bytes.Length + points.Length + threePoints.Length + none.Length);

Span<int> constants = stackalloc int[] { 1, 2, 3, 4, 5 };
Span<byte> constantBytes = stackalloc byte[] { 1, 2, 3, 4, 5 };
Span<byte> sameBytes = stackalloc byte[] { 9, 9, 9, 9, 9 };
Span<int> mixed = stackalloc int[] { 1, 2, 3, count, count > 1 ? 8 : 9 };
Span<short> computed = stackalloc short[] { (short)count, (short)(count + 1), (short)(count + 2) };
Span<byte> computedBytes = stackalloc byte[] { (byte)count, (byte)(count + 1), (byte)(count + 2) };
Span<Point> made = stackalloc Point[] { new Point(1, 2), default, new Point(count, 4), new() { X = 5 } };
Span<decimal> money = stackalloc decimal[] { 1.5m, 2.5m, count };
Span<double> reals = stackalloc double[] { 1.5, 2.5, 3.5, 4.5 };
Span<Shade> shades = stackalloc Shade[] { Shade.Dark, Shade.Light, Shade.Dark };
Span<char> either = count < 100 ? stackalloc char[count] : new char[count];
Console.WriteLine($"{constants[4]} {constantBytes[4]} {sameBytes[4]} {mixed[4]} {computed[2]} {computedBytes[2]}");
Console.WriteLine($"{made[2].X} {made[3].X} {money[2]} {reals[3]} {shades[1]} {either.Length}");
Console.WriteLine(Sum(stackalloc int[] { count, 2 }) + Scratch(5L, 2));

ReadOnlySpan<byte> text = "hoist"u8;
ReadOnlySpan<byte> table = new byte[] { 3, 1, 4, 1, 5 };
ReadOnlySpan<int> primes = [2, 3, 5, 7];
ReadOnlySpan<string> names = ["a", "b", count.ToString()];
Span<int> pair = [count, count];
Console.WriteLine($"{text.Length} {table[2]} {primes[3]} {names[2]} {pair[1]} {Sum(1, count, 3)}");

var four = new Four<string>();
four[0] = "first";
four[3] = "last";
four[count - 1] = "third";
Show(four);

static void Show(in Four<string> four)
{
    Console.WriteLine(four[0] + " " + four[3] + " " + four[1..].Length);
    foreach (string item in four)
        Console.WriteLine(item ?? "none");
}

static int Sum(params ReadOnlySpan<int> values)
{
    int sum = 0;
    foreach (int value in values)
        sum += value;
    return sum;
}

static int Scratch<T>(T seed, int length) where T : unmanaged
{
    Span<T> some = stackalloc T[length];
    Span<T> three = stackalloc T[] { seed, seed, seed };
    return some.Length + three.Length;
}

record struct Point(int X, int Y);

enum Shade { Dark = 1, Light }

[InlineArray(4)]
struct Four<T>
{
    private T _element;
}

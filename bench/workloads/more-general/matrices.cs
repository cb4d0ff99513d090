// Products of jagged and rectangular matrices, and a stencil.
using System;

class Program
{
    const int Size = 200;

    static double[][] Multiply(double[][] a, double[][] b)
    {
        var c = new double[a.Length][];
        for (int i = 0; i < a.Length; i++)
        {
            c[i] = new double[b[0].Length];
            for (int j = 0; j < c[i].Length; j++)
            {
                double sum = 0;
                for (int k = 0; k < b.Length; k++) sum += a[i][k] * b[k][j];
                c[i][j] = sum / Size;
            }
        }
        return c;
    }

    static void Relax(int[,] from, int[,] to)
    {
        for (int i = 1; i < from.GetLength(0) - 1; i++)
            for (int j = 1; j < from.GetLength(1) - 1; j++)
                to[i, j] = (from[i - 1, j] + from[i + 1, j] + from[i, j - 1] + from[i, j + 1] + i) / 4 % 1000;
    }

    static void Main()
    {
        var a = new double[Size][];
        int[,] grid = new int[Size, Size], other = new int[Size, Size];
        for (int i = 0; i < Size; i++)
        {
            a[i] = new double[Size];
            for (int j = 0; j < Size; j++) { a[i][j] = (i * j % 7) / 3.0; grid[i, j] = i * j % 1000; }
        }
        double[][] power = a;
        for (int i = 0; i < 30; i++) power = Multiply(power, a);
        for (int i = 0; i < 1000; i++) { Relax(grid, other); Relax(other, grid); }
        Console.WriteLine((long)(power[3][5] * 1e9) + grid[100, 100]);
    }
}

class Program
{
    static long Wide(byte a, short b, int c, long d, float e, double f, decimal g, char h, bool i, string j, int? k, (int, int) l, ref int m, out long n, params object[] o)
    { n = a + b + c + d + (long)e + (long)f + (long)g + h + (i ? 1 : 0) + j.Length + k.Value + l.Item2 + m++ + o.Length; a++; f = a; return n + (long)f; }
    static void Main()
    {
        int m = 1;
        Console.WriteLine(Wide(1, 2, 3, 4, 5, 6, 7, 'a', true, "s", 8, (9, 10), ref m, out long n, 1, 2) + " " + n + m);
        ref readonly int Keep(in int x) => ref x;
        int one = 1, two = 2; ref readonly int r = ref Keep(in one); ref readonly int s = ref Keep(in two);
        Console.WriteLine(Sum(m + 1, Sum(m + 2, m + 3)) + " " + r + s);
        static int Sum(in int a, in int b) => a * 10 + b;
    }
}

class Program
{
    enum Small : byte { A = 1, B = 200 }
    static ReadOnlySpan<long> Longs => [long.MinValue, 0, long.MaxValue];
    static ReadOnlySpan<char> Chars => new[] { 'a', 'é', '\uffff' };
    static int Many(params ReadOnlySpan<object> items) => items.Length;
    static void Main()
    {
        bool[] flags = { true, false, true };
        sbyte[] signed = { -1, 2, -128 };
        Small[] enums = { Small.A, Small.B, 0 };
        float[,] reals = { { 1.5f, float.NaN }, { -0f, float.Epsilon } };
        decimal[] money = { 1.10m, -2m, decimal.MaxValue };
        nint[] native = { 1, -2, 3 };
        int?[] maybe = { 1, null, 3 };
        int[] first = { 1, 2, 3 }, second = { 1, 2, 3 };
        first[0] = 9;
        ReadOnlySpan<Small> span = [Small.B];
        Console.WriteLine($"{flags[2]} {signed[2]} {enums[1]} {reals[1, 0]} {reals[0, 1]} {money[2]} {native[1]} {maybe[1]} {second[0]} {Longs[0]} {(int)Chars[2]} {span[0]}");
        Console.WriteLine(Many(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, "x", null));
        for (int i = 0; i < 2; i++) { Span<int> fresh = [0, 0]; Span<int> other = [i, i]; fresh[0] += other[1] + 1; Console.Write(fresh[0]); }
        Console.WriteLine();
    }
}

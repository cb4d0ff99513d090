class Program
{
    static IEnumerable<int> Lazy(int n) { try { for (int i = 0; i < n; i++) yield return i; } finally { Console.Write("done "); } }
    static string Show<T>(params IEnumerable<T> items) => "[" + string.Join(",", items) + "]";
    static int Count(params ReadOnlySpan<string> items) => items.Length;
    static long Sum(int first, Span<long> items) { foreach (ref long item in items) item += first; long s = 0; foreach (long item in items) s += item; return s; }
    static void Main()
    {
        int[] array = [1, 2, 3];
        List<int> list = [.. array, 4];
        long[] wide = [0, .. list, .. array];
        Console.WriteLine(Show(wide) + list.Capacity + Show<int>() + Show(1) + Show<object>([.. Lazy(2), "x", .. "ab"]));
        Console.WriteLine(1 + Sum(2, [.. Lazy(3), 5]) + Sum(1, [7]) + Sum(1, [7, array[0]]) + Sum(0, []));
        HashSet<int> set = [1, .. Lazy(3)];
        IList<int> mutable = [1];
        mutable.Add(2);
        IReadOnlyList<int> fixedItems = [.. array, .. set];
        Console.WriteLine(Show(set) + Show(mutable) + fixedItems[4] + (fixedItems is int[]) + Count() + Count("a") + Count("a", "b", "c"));
        ReadOnlySpan<double> reals = [1.5, -2, 3e10];
        ReadOnlySpan<byte> bytes = "hé"u8;
        Span<int> stack = stackalloc int[] { 4, 5 };
        int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
        int total = 0;
        foreach (int cell in grid) { if (cell == 2) continue; if (cell == 6) break; total += cell; }
        Console.WriteLine($"{reals[2]} {bytes.Length} {stack[1] + Sum(1, stackalloc long[2])} {total} {Show(new[] { 1.5f, 2f, 3f })} {Show(new[] { DayOfWeek.Monday, DayOfWeek.Friday, DayOfWeek.Sunday })}");
    }
}

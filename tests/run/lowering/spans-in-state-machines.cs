class Program
{
    static async Task<int> Sum(int[] items)
    {
        int total = 0;
        for (int round = 0; round < 2; round++)
        {
            Span<int> span = items;
            ref int first = ref span[0];
            first += round;
            foreach (int item in span) total += item;
            Span<byte> scratch = stackalloc byte[2];
            await Task.Yield();
            Span<int> other = [1, total];
            total += other[1] + $"{total,4}{round}".Length;
        }
        return total;
    }
    static IEnumerable<string> Words(string text)
    {
        for (int i = 0; i < text.Length; i += 2) { ReadOnlySpan<char> piece = text.AsSpan(i, 2); yield return piece is "ab" ? "AB" : piece.ToString() + text[i]; }
    }
    static void Main() => Console.WriteLine(Sum([1, 2]).Result + string.Join(" ", Words("abcd")));
}

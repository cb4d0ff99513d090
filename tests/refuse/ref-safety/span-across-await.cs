class Program
{
    static async Task<int> M(int[] items)
    {
        Span<int> span = items;
        await Task.Yield();
        return span[0];
    }
    static void Main() { }
}

class Program
{
    static IEnumerable<int> M(int[] items)
    {
        Span<int> span = items;
        yield return 1;
        yield return span[0];
    }
    static void Main() { }
}

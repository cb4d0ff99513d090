class Program
{
    static ReadOnlySpan<int> M()
    {
        Span<int> span = stackalloc int[2];
        return span;
    }
    static void Main() { }
}

class Program
{
    static void M(ref Span<int> span)
    {
        span = stackalloc int[2];
    }
    static void Main() { }
}

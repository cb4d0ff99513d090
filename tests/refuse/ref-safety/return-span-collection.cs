class Program
{
    static Span<int> M(int x) => [x, x];
    static void Main() { }
}

class Program
{
    static Span<int> M()
    {
        int x = 1;
        return new Span<int>(ref x);
    }
    static void Main() { }
}

class Program
{
    static ReadOnlySpan<int> M(params ReadOnlySpan<int> items) => items;
    static void Main() { }
}

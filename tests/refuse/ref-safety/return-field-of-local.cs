class Program
{
    static ref int M()
    {
        (int, int) pair = default;
        return ref pair.Item1;
    }
    static void Main() { }
}

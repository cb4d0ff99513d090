class Program
{
    static ref int M(out int x)
    {
        x = 1;
        return ref x;
    }
    static void Main() { }
}

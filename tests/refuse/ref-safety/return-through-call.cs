class Program
{
    static ref int Same(ref int x) => ref x;
    static ref int M()
    {
        int x = 1;
        return ref Same(ref x);
    }
    static void Main() { }
}

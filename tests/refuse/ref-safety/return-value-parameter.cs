class Program
{
    static ref int M(int x) => ref x;
    static void Main() { }
}

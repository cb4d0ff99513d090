class Program
{
    delegate ref int Get();
    static Get M() => () =>
    {
        int x = 1;
        return ref x;
    };
    static void Main() { }
}

class Program
{
    static ref int M()
    {
        int x = 1;
        ref int alias = ref x;
        return ref alias;
    }
    static void Main() { }
}

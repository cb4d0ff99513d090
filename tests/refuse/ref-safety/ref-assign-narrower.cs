class Program
{
    static void M(int[] items)
    {
        ref int alias = ref items[0];
        int x = 1;
        alias = ref x;
    }
    static void Main() { }
}

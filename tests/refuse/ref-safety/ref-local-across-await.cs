class Program
{
    static async Task M(int[] items)
    {
        ref int first = ref items[0];
        await Task.Yield();
        first++;
    }
    static void Main() { }
}

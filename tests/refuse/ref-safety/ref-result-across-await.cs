class Program
{
    static ref int First(int[] items) => ref items[0];
    static async Task M(int[] items)
    {
        First(items) += await Task.FromResult(1);
    }
    static void Main() { }
}

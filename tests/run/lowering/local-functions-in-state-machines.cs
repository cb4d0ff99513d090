class Program
{
    static IEnumerable<int> Walk(int depth)
    {
        int visits = 0;
        int Note(int by = 1, int scale = 1) => visits += by * scale;
        Note();
        yield return visits;
        Note(scale: depth--, by: depth);
        yield return visits;
    }
    static async Task<int> Later(int seed)
    {
        int state = seed;
        void Twice() => state *= 2;
        Twice();
        await Task.Yield();
        Twice();
        { int inner = state; IEnumerable<int> Both() { yield return inner; yield return seed; } return Both().Sum(); }
    }
    static void Main()
    {
        Console.WriteLine(string.Join(" ", Walk(4)) + " " + Later(3).Result);
        int calls = 0;
        async ValueTask<T> Echo<T>(T value) { calls++; await Task.Yield(); return value; }
        Func<int, Task<string>> lambda = async n => await Echo("n") + await Echo(n) + calls;
        Console.WriteLine(lambda(2).Result);
    }
}

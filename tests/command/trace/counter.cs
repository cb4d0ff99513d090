class Program
{
    static Func<int> Counter(int step)
    {
        (int Total, string Note) state = (0, "a\n");
        return () => state.Total += step;
    }

    static void Main()
    {
        Console.WriteLine(Counter(2)());
        Console.WriteLine(1.5 + Counter(1)());
    }
}

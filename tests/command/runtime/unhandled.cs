class Program
{
    static int Divide(int a, int b) => a / b;

    static void Run(Func<int, int> step)
    {
        try { Console.WriteLine(step(0)); }
        catch (DivideByZeroException) { throw; }
    }

    static void Main()
    {
        int total = 6;
        Run(parts => Divide(total, parts));
    }
}

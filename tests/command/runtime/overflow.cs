class Program
{
    static int Ping(int depth) => Pong(depth + 1) + 1;
    static int Pong(int depth) => Ping(depth + 1) + 1;

    static void Main()
    {
        Console.WriteLine("before");
        Console.WriteLine(Ping(0));
    }
}

class Program
{
    int bonus = 1;
    int Run(int limit)
    {
        int steps = 0;
        return Even(limit) ? steps + Outer(2) : -steps;
        bool Even(int n) { steps++; return n == 0 || Odd(n - 1); }
        bool Odd(int n) => n != 0 && Even(n - bonus);
        int Outer(int depth)
        {
            int mine = depth;
            int Inner() => mine + (depth > 0 ? Outer(depth - 1) : steps);
            { int block = 2; int Deep() => Inner() * block; return Deep(); }
        }
    }
    static int ViaLambda(int seed)
    {
        int A(int n) => n == 0 ? seed : new Func<int>(() => A(n - 1) + n)();
        int Plain() => 1;
        Func<int> f = () => Plain();
        for (int i = 0; i < 2; i++) { int total = i; void Add() => total += A(2); Add(); seed = total; }
        return seed + f();
    }
    static void Main() => Console.WriteLine(new Program().Run(4) + " " + ViaLambda(1));
}

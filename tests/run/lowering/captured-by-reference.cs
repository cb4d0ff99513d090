class Program
{
    struct Big { public int A, B; public void Bump() => A++; }
    delegate ref int Pick(bool first);
    static void Swap(ref int a, ref int b) => (a, b) = (b, a);
    static int Read(in Big big) => big.A;
    static void Main()
    {
        int x = 1, y = 2;
        Big big = default;
        int[] cells = { 5, 6 };
        Pick pick = first => ref first ? ref cells[0] : ref cells[1];
        Action show = () => Console.WriteLine($"{x} {y} {big.A} {cells[0]} {cells[1]}");
        ref int alias = ref x;
        alias = 10; Swap(ref x, ref y); big.Bump(); pick(false) += Read(big); show();
        alias = ref y; alias++; (x > y ? ref x : ref y) *= 2; int.TryParse("7", out big.A); show();
        Span<int> span = new(ref x);
        span[0] = 99; Interlocked.Increment(ref y); show();
        ref int Local() => ref cells[1];
        Local()++; show();
    }
}

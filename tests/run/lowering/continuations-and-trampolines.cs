class Program
{
    delegate Step Step();
    static Step Ackermann(int m, int n, Func<int, Step> k) =>
        m == 0 ? () => k(n + 1) : n == 0 ? () => Ackermann(m - 1, 1, k) : () => Ackermann(m, n - 1, r => () => Ackermann(m - 1, r, k));
    static T Escape<T>(Func<Func<T, T>, T> body)
    {
        var token = new Exception();
        T result = default;
        try { return body(value => { result = value; throw token; }); }
        catch (Exception e) when (e == token) { return result; }
    }
    static void Amb(int[] options, Action<int, Action> next, Action fail, int i = 0) { if (i == options.Length) fail(); else next(options[i], () => Amb(options, next, fail, i + 1)); }
    static void Main()
    {
        int answer = 0, steps = 0;
        for (var step = Ackermann(2, 3, r => { answer = r; return null; }); step is not null; steps++) step = step();
        Console.WriteLine($"{answer} {steps} {Escape<int>(outer => 1 + Escape<int>(inner => 10 + outer(100) + inner(5)))}");
        int[] sides = [3, 4, 5, 12, 13];
        Amb(sides, (a, f1) => Amb(sides, (b, f2) => Amb(sides, (c, f3) => { if (a < b && a * a + b * b == c * c) Console.Write((a, b, c)); f3(); }, f2), f1), Console.WriteLine);
    }
}

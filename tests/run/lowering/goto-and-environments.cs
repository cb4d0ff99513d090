class Program
{
    static List<Func<int>> kept = new();
    static void Same() { int n = 0; top: int x = n; kept.Add(() => x + n); if (++n < 2) goto top; }
    static void Forward(int a) { if (a > 5) goto end; { int b = 2; kept.Add(() => a + b); } end: ; }
    static void Inner(int a) { { top: a++; { int b = a; kept.Add(() => a * 10 + b); } if (a < 2) goto top; } }
    static void Before(int a) { { int b = 1; kept.Add(() => a + b); } top: if (a++ < 2) goto top; }
    static void Cases(int a) { switch (a) { case 0: { int b = a; kept.Add(() => a * 10 + b); } a++; goto case 1; case 1: if (a < 2) goto case 0; break; } }
    static void Once(int a) { do { int b = 1; kept.Add(() => a + b); } while (false); }
    static void FromInside(int a) { top: { int b = a; kept.Add(() => a * 10 + b); if (++a < 2) goto top; } }
    static void Skipped() { goto use; int never; use: never = 3; kept.Add(() => never); }
    static void Main()
    {
        Same(); Forward(1); Inner(0); Before(0); Cases(0); Once(1); FromInside(0); Skipped();
        Console.WriteLine(string.Join(" ", kept.Select(f => f())));
    }
}

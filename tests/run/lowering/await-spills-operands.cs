struct Counter { public int N; public int Add(int k) => N += k; }
class Cell { public int V; public Counter C; public int P { get { Console.Write("get "); return V; } set { Console.Write("set "); V = value; } } }
class Program
{
    static int x = 1;
    static async Task<int> Bump(int by) { await Task.Yield(); x += by; return by; }
    static T Log<T>(T v) { Console.Write(v + " "); return v; }
    static int Sum(ref int a, int b, int c) => a += b + c;
    static int All(params ReadOnlySpan<int> items) { int s = 0; foreach (int i in items) s = s * 10 + i; return s; }
    static async Task Main()
    {
        Console.WriteLine(x + await Bump(10) + x);
        int[] a = { 1, 2, 3 }, old = a;
        async Task<int> Swap() { await Task.Yield(); a = new int[3]; return 5; }
        a[Log(1)] += await Swap();
        Console.WriteLine(old[1] + " " + a[1]);
        var cell = new Cell();
        cell.P += await Bump(2);
        cell.C.Add(await Bump(3));
        Counter local = default;
        local.Add(await Bump(4));
        Console.WriteLine($"{cell.V} {cell.C.N} {await Bump(1)} {local.N}");
        Console.WriteLine(Sum(ref old[0], c: Log(7), b: await Bump(1)) + " " + old[0]);
        Console.WriteLine(Log(false) && await Bump(100) > 0 || Log(true) ? await Bump(1) : await Bump(2));
        string s = null;
        Console.WriteLine((s?.Substring(await Bump(1)) ?? "none" + await Bump(2)) + 'c');
        Console.WriteLine(await Bump(2) switch { 1 => "one", var n when n == await Bump(2) => "two" + await Bump(0), _ => "other" });
        Console.WriteLine(All(1, await Bump(2), 3) + new List<int> { x, await Bump(1) }.Sum() + new[] { x, await Bump(1), x }.Sum());
        int? maybe = 4;
        maybe += await Bump(1);
        (x, cell.V) = (await Bump(1), x);
        Console.WriteLine(maybe + " " + x + " " + cell.V);
    }
}

class Grid
{
    public int this[int row, int column = 7] { get { Console.Write($"get{row},{column} "); return row; } set => Console.Write($"set{row},{column}={value} "); }
    public Grid(int a = 0, int b = 0) => Console.Write($"new{a},{b} ");
}
struct Counter { public int N; public void Add(int a, int b) => N += a * 10 + b; }
class Program
{
    static int next;
    static int Next() => ++next;
    static void Three(int a, ref int b, out int c, params int[] rest) { c = a + b++; Console.Write($"{a},{b},{rest.Length} "); }
    static void Main()
    {
        var grid = new Grid(b: Next(), a: Next());
        grid[column: Next(), row: Next()] += Next();
        Console.WriteLine(grid[column: Next(), row: Next()] = Next());
        int x = 1;
        int[] cells = { 0, 0, 0 };
        Three(c: out cells[x++], b: ref cells[x], a: x++, rest: x);
        var counters = new Counter[2];
        int i = 0;
        counters[i++].Add(b: i++, a: i);
        int captured = 5;
        int Local(int first, int second = 3) => captured += first * 10 + second;
        Console.WriteLine($"{string.Join(",", cells)} {counters[0].N} {Local(second: captured, first: captured++)} {Local(1)}");
        Show(b: x, a: x = 50);
        Show(b: x = 60, a: x);
    }
    static void Show(int a, int b) => Console.WriteLine(a + " " + b);
}

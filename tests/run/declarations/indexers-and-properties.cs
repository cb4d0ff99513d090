interface IGrid { string this[int row, int column = 1] { get; set; } int this[params string[] keys] { get; } }
class Grid : IGrid
{
    readonly Dictionary<(int, int), string> cells = new();
    public virtual string this[int row, int column = 1] { get => cells.TryGetValue((row, column), out var s) ? s : "-"; set => cells[(row, column)] = value; }
    public int this[params string[] keys] => keys.Length;
    public IEnumerable<int> this[long count] { get { for (int i = 0; i < count; i++) yield return i; } }
    public Func<int> this[char c] => () => c;
    public static string Name { get; private set; } = "grid";
    public int Lazy { get => field == 0 ? field = 42 : field; }
    public int Checked { get; set => field = Math.Max(0, value); } = -5;
    public int Once { get; }
    public Grid() { Once = 3; Once++; }
}
class Loud : Grid { public override string this[int r, int c] { get => base[r, c].ToUpper(); } }
class Program
{
    static void Main()
    {
        Grid g = new Loud(); g[2] = "a"; g[2, 2] = "b"; IGrid i = g;
        g[column: 2, row: 2] += "c";
        Console.WriteLine(i[2] + g[2, 2] + i["a", "b"] + string.Join(",", g[3L]) + g['a']() + Grid.Name + g.Lazy + g.Checked + g.Once);
    }
}

class Base { public Base(int[] items, int n) => Console.Write(items.Length + n + " "); }
class Derived(IEnumerable<int> source) : Base([.. source.Select(x => (byte)x)], source is int[] { Length: 2 } or null ? 1 : 0)
{
    public long[] Wide = [.. source];
}
class Program
{
    static int Sum(ref int a, long[] b, Span<int> c) => a += b.Length + c.Length;
    static ref int Slot(int[] a) => ref a[0];
    static void Main()
    {
        IEnumerable<int> source = new[] { 1, 2 };
        int[] cell = { 1 };
        Console.WriteLine(new Derived(source).Wide.Length + Sum(ref Slot(cell), [.. source, .. source], stackalloc int[cell[0]]) + " " + cell[0]);
        Console.WriteLine(cell.Length > 0 && ((long[])[.. source]).Length == 2 ? $"{1} {((List<object>)[.. source]).Count} {source switch { int[] a => a[0], _ => 0 }}" : "no");
        try { throw new Exception(); } catch when (cell[0] switch { > 0 => true, _ => false }) { Console.WriteLine("filtered"); }
        string text = null;
        Console.WriteLine(text?.Insert(((long[])[.. source]).Length, "") ?? "n" + ((long[])[.. source])[1]);
    }
}

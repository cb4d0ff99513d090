// A ref or span keeps its owner alive after the last ordinary reference has gone.
using System.Runtime.InteropServices;

class Cell { public string Text; public int Number; public Pair Pair; }
struct Pair { public string Left, Right; public string Swap(Action clear) { clear(); return Left + Right; } }
ref struct Cursor { public ref string Target; public Span<int> Rest; }

static class Program
{
    static Cell cell;
    static int[] numbers;
    static int seed;

    static string Fresh() => "text " + seed++ % 10;
    static void Churn() { for (int i = 0; i < 20; i++) GC.KeepAlive(new object[] { new Cell { Text = "junk" + i, Number = -1 }, new[] { -1, -1, -1, -1 } }); }
    static void Drop() { cell = null; numbers = null; Churn(); }
    static void Fill() { seed = 0; cell = new Cell { Text = Fresh(), Number = 7, Pair = { Left = Fresh(), Right = Fresh() } }; numbers = [1, 2, 3, seed]; }
    static ref string Orphan() => ref new Cell { Text = Fresh() }.Text;
    static Span<int> End() => new int[] { 1, 2, 3, seed }.AsSpan(4);
    static string Read(in string text, ref int number) { Drop(); return text + number; }
    static string Borrowed(string text) { Drop(); return text; }
    static string Aliased(string text, ref string home) { home = null; Churn(); return text; }
    static string Copied(Pair pair, ref Pair home) { home = default; Churn(); return pair.Left; }
    static void Late(out string text) { Drop(); text = Fresh(); }
    static int Dropped() { Drop(); return 1; }
    static long Depth(int n, Func<int, int> f) => n == 0 ? 0 : f(n) + Depth(n - 1, f);

    static string Round()
    {
        string all = "";
        Fill(); ref string text = ref cell.Text; Drop(); text += "!"; all += text;
        Fill(); Span<int> span = numbers.AsSpan(1); Drop(); all += span[2];
        Fill(); ReadOnlySpan<char> chars = cell.Text.AsSpan(2); Drop(); all += chars.ToString();
        Fill(); all += Read(cell.Text, ref numbers[1]);
        Fill(); all += Borrowed(cell.Text);
        Fill(); all += Aliased(cell.Text, ref cell.Text);
        string local = Fresh(); all += Aliased(local, ref local);
        Fill(); all += Copied(cell.Pair, ref cell.Pair);
        Fill(); all += cell.Pair.Swap(Drop);
        Fill(); Late(out cell.Text);
        Fill(); numbers[0] += Dropped();
        Fill(); var cursor = new Cursor { Target = ref cell.Pair.Right, Rest = numbers }; Drop(); all += cursor.Target + cursor.Rest[0];
        ref string orphan = ref Orphan(); Span<int> end = End(); Churn(); all += orphan + end.Length;
        Fill(); foreach (ref int n in numbers.AsSpan()) { Drop(); all += n; }
        var list = new List<string> { Fresh() };
        Span<string> items = CollectionsMarshal.AsSpan(list);
        list.Capacity = 100; list = null; Churn(); all += items[0];
        ref long far = ref (new long[100_000])[99_999]; far = 5; Churn(); all += far;
        var grid = new string[2, 2]; ref string corner = ref grid[1, 1]; grid = null; corner = Fresh(); Churn(); all += corner;
        Fill();
        try { ref int held = ref cell.Number; try { Drop(); throw new Exception(); } catch when (held++ > 0) { all += held; } } finally { Churn(); }
        return all;
    }

    static void Main()
    {
        string first = Round();
        Console.WriteLine(first);
        for (int i = 0; i < 30; i++) if (Round() != first) Console.WriteLine("differs");
        var deep = new Thread(() => Console.WriteLine(Depth(100_000, n => n & 1)), 64 << 20);
        deep.Start();
        deep.Join();
    }
}

using System.Runtime.CompilerServices;
class Program
{
    static string Caller([CallerMemberName] string name = "") => name;
    static void Main()
    {
        var withDefault = (int a, string b = "x", params int[] rest) => a + b + rest.Length + Caller();
        var byRef = (ref int a, out int b, in long c) => b = a++ + (int)c;
        var returnsRef = ref int (int[] a) => ref a[0];
        var spans = (scoped ReadOnlySpan<char> s) => s.Length;
        var many = (int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, int k, int l, int m, int n, int o, int p, int q) => a + q;
        var marked = [Obsolete] () => 1;
        [MethodImpl(MethodImplOptions.NoInlining)] static string Local() => Caller();
        int one = 1; int[] cells = { 1 };
        byRef(ref one, out int two, 5); returnsRef(cells) = 7;
        Console.WriteLine($"{withDefault(1)} {withDefault(1, "y", 2, 3)} {one} {two} {cells[0]} {spans("abc")} {many(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17)} {marked()} {Local()}");
        Console.WriteLine($"{withDefault.GetType().Name} {byRef.GetType().Name} {returnsRef.GetType().Name} {many.GetType().Name}");
    }
}

using System.Runtime.CompilerServices;

ref struct Cursor(ref int position)
{
    public ref int Position = ref position;
    public void Advance() => Position++;
}
[InlineArray(3)] struct Three<T> { T first; }
class Program
{
    static int Sum(params ReadOnlySpan<int> xs) { int t = 0; foreach (int x in xs) t += x; return t; }
    static int Size<T>(T x) where T : allows ref struct => 1;
    static T First<T>(int n) where T : unmanaged { Span<T> s = stackalloc T[n]; return s[0]; }
    static int Read(ref readonly int x, scoped ref int y) => x + y;
    static void Main()
    {
        int at = 0; var c = new Cursor(ref at); c.Advance(); c.Advance();
        Span<int> s = stackalloc int[] { 1, at, 3 };
        Span<byte> b = stackalloc byte[at + 2];
        Three<string> three = default; three[1] = "b";
        Console.WriteLine(Sum(s) + " " + Sum(4, 5) + " " + b.Length + Size(c) + First<long>(2) + three[1] + Read(in at, ref s[2]));
        object[] covariant = new string[1];
        try { ref object o = ref covariant[0]; } catch (ArrayTypeMismatchException) { Console.WriteLine("mismatch"); }
        ref readonly object view = ref covariant[0];
        int[,,] cube = { { { 1, 2 }, { 3, at } } };
        cube[0, 1L, 1u] *= 5;
        Console.WriteLine((view == null) + " " + cube[0, 1, 1] + cube.Length);
    }
}

// References and spans that do not outlive their targets, and must not be refused.
using System.Diagnostics.CodeAnalysis;

ref struct Window
{
    public Span<int> Items;
    public ref int First;
    public Window(Span<int> items) { Items = items; First = ref items[0]; }
    public Window(ref int only) : this(new Span<int>(ref only)) { }
    public void Copy(scoped ReadOnlySpan<int> from) => from.CopyTo(Items);
    public readonly int Sum(Span<int> other) => Items[0] + other[0];
    public Window Rest => new(Items[1..]);
    public void Deconstruct(out Span<int> head, out int length) { head = Items[..1]; length = Items.Length; }
}
struct Cell { int value; [UnscopedRef] public ref int Value => ref value; }
class Program
{
    static int shared;
    static ref int Either(bool first, ref int a, scoped ref int b) => ref first ? ref a : ref shared;
    static ref int Outer(ref Cell cell) { int local = 0; return ref Either(true, ref cell.Value, ref local); }
    static ReadOnlySpan<int> Constants() => [1, 2, 3];
    static void Split(Span<int> all, out Span<int> head) => head = all[..1];
    static ref int Last(Span<int> items) { foreach (ref int item in items) if (item > 2) return ref item; return ref items[^1]; }
    static Span<int> Pick(Span<int> items) => items switch { [_, .. var rest] => rest, var all => all };
    static void Main()
    {
        Span<int> stack = stackalloc int[3];
        scoped Span<int> either;
        if (shared == 0) either = stack; else either = new int[3];
        var window = new Window { Items = either };
        window.Copy(Constants());
        Split(stack, out var head);
        var (front, length) = window.Rest;
        Span<int> chosen = length > 5 ? new int[length] : stackalloc int[length];
        Cell cell = default;
        Outer(ref cell) = 9;
        Last(Pick(stack))++;
        Console.WriteLine($"{head[0]} {front[0]} {stack[2]} {new Window(new[] { 4 }).Sum(chosen)} {new Window(ref cell.Value).First}");
    }
}

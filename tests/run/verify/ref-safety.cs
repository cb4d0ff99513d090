// Everything here is safe by C#'s rules, so the verifier must accept it.
using System.Diagnostics.CodeAnalysis;

int[] numbers = [1, 2, 3];
int local = 5;
Pick(ref local, ref numbers[0], true) += 10;
Keep(ref local, numbers) += 10;
var cell = new Cell();
cell.Value = 4;
cell.Address()++;
Console.WriteLine($"{local} {numbers[0]} {numbers[1]} {cell.Value}");

var reader = new Reader("ab cd ef");
reader.Next(out var word);
Console.WriteLine(word.ToString() + Describe(reader.Rest) + Count(reader));
Span<char> scratch = stackalloc char[2];
reader.CopyTo(scratch);
Console.WriteLine(scratch.ToString());

var holder = new Holder(ref local) { Label = "held" };
holder.Target++;
Console.WriteLine(local + holder.Label.ToString() + Reuse(numbers, true).Length + Guarded(numbers).Length);

object[] covariant = new string[] { "x", "y" };
Console.WriteLine(Look(in covariant[1]) + First<object>(covariant) + new ReadOnlySpan<object>(covariant)[0]);
Console.WriteLine(Apply("span".AsSpan(), text => text.Length) + Measure(new Reader("abc")) + " " + IsNull(holder));
Slicer tail = (scoped ReadOnlySpan<char> unused, ReadOnlySpan<char> text) => text[1..];
Console.WriteLine(tail(scratch, "xyz").ToString());

static ref int Pick(ref int a, ref int b, bool first) => ref first ? ref a : ref b;

static ref int Keep(scoped ref int index, int[] items)
{
    int copy = index % 2;
    return ref Element(ref copy, items);
}

static ref int Element(scoped ref int index, int[] items) => ref items[index];

static string Describe(in ReadOnlySpan<char> text) => text.ToString();

static int Count(in Reader reader) => reader.Length + reader.Rest.Length;

// The compiler may use one temporary first for stack memory and then for the result.
static Span<int> Reuse(int[] items, bool whole)
{
    Span<int> stack = whole switch { true => stackalloc int[2], false => stackalloc int[1] };
    int length = stack.Length;
    return whole switch { true => items.AsSpan(0, length), false => new Span<int>(items) };
}

static Span<int> Guarded(int[] items)
{
    Span<int> stack = stackalloc int[3];
    Span<int> heap = items;
    try
    {
        heap.CopyTo(stack);
        return heap;
    }
    finally
    {
        stack.Clear();
    }
}

static string Look(in object item) => item.ToString();

static string First<T>(T[] items) => items[0].ToString();

static int Apply<T>(T value, Func<T, int> function) where T : allows ref struct => function(value);

static int Measure<T>(T value) where T : IMeasured, allows ref struct => value.Length;

static bool IsNull<T>(T value) where T : allows ref struct => value == null;

delegate ReadOnlySpan<char> Slicer(scoped ReadOnlySpan<char> unused, ReadOnlySpan<char> text);

interface IMeasured
{
    int Length { get; }
}

struct Cell
{
    private int _value;

    [UnscopedRef]
    public ref int Value => ref _value;

    [UnscopedRef]
    public ref int Address() => ref _value;
}

ref struct Reader(ReadOnlySpan<char> text) : IMeasured
{
    private ReadOnlySpan<char> _rest = text;

    public readonly ReadOnlySpan<char> Rest => _rest;
    public readonly int Length => _rest.Length;

    public void Next(out ReadOnlySpan<char> word)
    {
        word = _rest[..2];
        _rest = _rest[3..];
    }

    public readonly void CopyTo(Span<char> target) => _rest[..target.Length].CopyTo(target);
}

readonly ref struct Holder
{
    public readonly ref int Target;

    public Holder(ref int target) => Target = ref target;

    public ReadOnlySpan<char> Label { get; init; }
}

// Stack memory, constant spans, inline arrays and collection expressions.
using System.Collections;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[InlineArray(4)] struct Four<T> { T first; }
[InlineArray(3)] struct Names { string first; }
struct Point(int x, int y) { public int X = x, Y = y; public override string ToString() => $"({X}, {Y})"; }
enum Colour : short { Red, Green, Blue }
class Holder { public Four<string> Items; public readonly Four<int> Fixed; public static Names Shared; }

[CollectionBuilder(typeof(Bag), nameof(Bag.Create))]
class Bag<T>(T[] items) : IEnumerable<T>
{
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)items).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
static class Bag { public static Bag<T> Create<T>(ReadOnlySpan<T> items) => new(items.ToArray()); }

static class Program
{
    static void Show<T>(ReadOnlySpan<T> items) => Console.WriteLine(string.Join(" ", items.ToArray()));
    static void All<T>(params ReadOnlySpan<T> items) => Show(items);
    static void Some(params Span<string> items) => Show<string>(items);
    static void Many(params IEnumerable<int> items) => Console.WriteLine(items.Sum());
    static void Listed(params List<int> items) => Console.WriteLine(items.Count);
    static ReadOnlySpan<byte> Bytes => [1, 2, 3, 255];
    static ReadOnlySpan<long> Longs => [1L << 40, -2, 3];
    static ReadOnlySpan<double> Doubles => new[] { 1.5, 2.5 };
    static ReadOnlySpan<Colour> Colours => [Colour.Blue, Colour.Red];
    static ReadOnlySpan<bool> Flags => [true, false, true];
    static ReadOnlySpan<char> Letters => ['a', 'b'];
    static ReadOnlySpan<string> Words => new[] { "a", "b" };
    static int Count { get; set; } = 3;
    static int field = 2;
    static int Next() => field++;

    static int Generic<T>(int n, T value) where T : unmanaged
    {
        Span<T> counted = stackalloc T[n], two = stackalloc T[2], listed = stackalloc T[] { value, value, value };
        counted.Fill(value);
        Show<T>(counted);
        Show<T>(listed);
        return two.Length;
    }

    static void Stack(int n, byte small, long wide)
    {
        Span<byte> a = stackalloc byte[n], b = stackalloc byte[] { 1, 2, 3 }, c = stackalloc byte[] { 7, 7, 7, 7, 7 };
        Span<int> d = stackalloc int[n * 2 + 1], e = stackalloc[] { 1, 2, 3, 4, 5 }, f = stackalloc[] { n, 2, Next(), 4 };
        Span<char> g = n > 2 ? stackalloc char[Count] : new char[9], h = stackalloc char[] { 'x', 'y' };
        Span<Point> i = stackalloc Point[] { new(1, 2), default, new(n, n) }, j = stackalloc Point[field];
        Span<long> k = stackalloc long[small], l = stackalloc long[(int)wide], m = stackalloc long[0];
        Span<double> o = stackalloc[] { 1.0, n > 1 ? 2.0 : 3.0, 4, 5, 6, 7 };
        Span<Colour> p = stackalloc[] { Colour.Blue, Colour.Green, Colour.Red };
        Span<decimal> q = stackalloc[] { 1.5m, 2m };
        Span<nint> r = stackalloc nint[] { 1, n, 3 };
        Span<bool> s = stackalloc bool[n];
        Span<(int, byte)> t = stackalloc (int, byte)[] { (1, 2), (3, 4) };
        Span<int?> u = stackalloc int?[] { 1, null };
        Span<float> v = stackalloc float[] { 0, 0, 0, 0 };
        ReadOnlySpan<int> w = stackalloc int[] { 9, 8, 7 };
        Span<int> x = stackalloc int[] { n switch { 1 => 2, _ => 3 }, 1 };
        Span<byte> y = stackalloc byte[] { 1, small, 3, 4, 5, 6 };
        Span<short> z = stackalloc short[checked(n + 1)];
        Show<byte>(a); Show<byte>(b); Show<byte>(c); Show<int>(d); Show<int>(e); Show<int>(f); Show<char>(h);
        Show<Point>(i); Show<Point>(j); Show<long>(k); Show<long>(l); Show<double>(o); Show<Colour>(p);
        Show<decimal>(q); Show<nint>(r); Show<bool>(s); Show<(int, byte)>(t); Show<int?>(u); Show<float>(v);
        Show(w); Show<int>(x); Show<byte>(y); Show<short>(z);
        Console.WriteLine(g.Length + m.Length + (stackalloc int[] { 4, 5, 6 }).IndexOf(n + 2));
        Func<int> lambda = () => { Span<int> inner = stackalloc int[n]; return inner.Length; };
        Console.WriteLine(lambda());
        checked { Span<int> sure = stackalloc int[n], listed = stackalloc[] { n, n, n }; Show<int>(sure); Show<int>(listed); }
    }

    static int Sum(in Four<int> four) { int sum = 0; foreach (int item in four) sum += item; return sum + four[1] + four[^1]; }
    static Four<int> Made() { Four<int> four = default; four[2] = 5; return four; }

    static void Inline()
    {
        Four<int> four = default;
        for (int i = 0; i < 4; i++) four[i] = i * i;
        foreach (ref int item in four) item++;
        Show<int>(four); Show<int>(four[1..]); Show<int>(four[1..3]); Show<int>(four[..2]); Show<int>(four[field..field]);
        Console.WriteLine($"{Sum(four)} {Made()[2]} {Unsafe.SizeOf<Four<long>>()}");
        var holder = new Holder();
        holder.Items[0] = "a"; holder.Items[^1] = "z"; Holder.Shared[1] = "s" + field;
        Console.WriteLine(holder.Fixed[3]);
        Show<string>(holder.Items); Show<string>(Holder.Shared);
        Four<Four<string>> nested = default;
        nested[3][2] = "deep" + field;
        var copy = nested;
        nested = default;
        Console.WriteLine(copy[3][2]);
        try { int at = 4; four[at] = 1; } catch (IndexOutOfRangeException) { Console.WriteLine("out of range"); }
    }

    static void Collections()
    {
        int n = Next();
        List<int> list = [1, n, 3];
        int[] array = [.. list, 4, .. list];
        Span<int> span = [n, .. array], flat = [n, n];
        List<string> words = ["a", .. list.Select(i => "w" + i)];
        List<int> joined = [.. span, .. array, .. list, 5], only = [.. array], none = [];
        IEnumerable<int> sequence = [1, 2, n], single = [n], empty = [], unknown = [.. list.Where(i => i > 1)];
        IReadOnlyList<object> objects = [1, "two", .. words];
        IList<int> writable = [1, 2];
        HashSet<int> set = [1, 1, .. list];
        Bag<string> bag = ["x", "y" + n];
        Bag<int> constant = [1, 2, 3];
        ReadOnlySpan<object> one = [n];
        foreach (var items in new[] { list, array, joined, only, none, sequence, single, empty, unknown, writable, set, constant })
            Console.WriteLine(string.Join(",", items));
        Console.WriteLine($"{string.Join(",", objects)} {string.Concat(bag)} {one[0]} {flat[1]} {((ICollection<int>)sequence).Contains(2)}");
        All(1, n); All("a", "b", "c"); All<int>(); Some("p", "q"); Many(1, 2, n); Listed(1, 2);
        All(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, n);
        Console.WriteLine("{0} {1} {2} {3} {4}", 1, n, "c", 'd', 5.5);
        Console.WriteLine(string.Concat("a", words[1], "c", words[2], "e") + 'x' + words[0] + (char)(n + 60));
        CollectionsMarshal.SetCount(list, 5);
        CollectionsMarshal.AsSpan(list)[4] = 9;
        var counts = new Dictionary<string, int>();
        foreach (string word in words.Concat(words)) CollectionsMarshal.GetValueRefOrAddDefault(counts, word, out _)++;
        ref int found = ref CollectionsMarshal.GetValueRefOrNullRef(counts, "a");
        ref int absent = ref CollectionsMarshal.GetValueRefOrNullRef(counts, "zz");
        Console.WriteLine($"{list[4]} {found} {Unsafe.IsNullRef(ref found)} {Unsafe.IsNullRef(ref absent)} {Unsafe.AreSame(ref found, ref found)}");
        try { absent++; } catch (NullReferenceException) { Console.WriteLine("null"); }
        Console.WriteLine(array is [1, .. var middle, 3] ? middle.Length : -1);
        ReadOnlySpan<object> widened = (ReadOnlySpan<string>)["c" + n];
        Console.WriteLine(widened[0]);
    }

    static int Switch(ReadOnlySpan<char> text) => text switch
    {
        "one" => 1, "two" => 2, "three" => 3, "four" => 4, "five" => 5, "six" => 6, "seven" => 7, "" => 0, _ => -1,
    };

    static int Hashed(string text) => text switch
    {
        "aaa" => 1, "aab" => 2, "aba" => 3, "abb" => 4, "baa" => 5, "bab" => 6, "bba" => 7, "bbb" => 8, "aac" => 9, "abc" => 10,
        "bac" => 11, "bbc" => 12, "aca" => 13, "acb" => 14, "bca" => 15, "bcb" => 16, "caa" => 17, "cab" => 18, "cba" => 19,
        null => 0, _ => -1,
    };

    static void Main()
    {
        Show(Bytes); Show(Longs); Show(Doubles); Show(Colours); Show(Flags); Show(Letters); Show(Words); Show("hé"u8); Show(""u8);
        Stack(3, 2, 1);
        Console.WriteLine(Generic(2, new Point(1, 2)) + Generic(1, (byte)4));
        Inline();
        Collections();
        Console.WriteLine($"{Switch("three")} {Switch("")} {Switch("ten")} {Hashed("cab")} {Hashed(null)} {Hashed("ccc")}");
    }
}

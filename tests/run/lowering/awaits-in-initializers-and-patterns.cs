class Bag { public List<int> Items { get; } = new(); public int[] Cells = new int[2]; public Dictionary<string, int> Map = new(); public int Size; }
record Pair(int A, int B);
struct Inner { public int N; public int P { get => N; set => N = value; } }
class Program
{
    static Inner shared;
    static async Task<T> Soon<T>(T value) { await Task.Yield(); Console.Write(value + " "); return value; }
    static async Task Main()
    {
        var bag = new Bag { Size = await Soon(1), Items = { await Soon(2), 3 }, Cells = { [await Soon(1)] = await Soon(4) }, Map = { ["k"] = await Soon(5) } };
        var pair = new Pair(await Soon(6), 0) with { B = await Soon(7) };
        int[] all = [await Soon(8), .. await Soon(bag.Items.Count) > 0 ? bag.Items : [], await Soon(9)];
        var (a, b) = (await Soon(10), pair);
        Inner local = new() { P = await Soon(11) };
        local.P += await Soon(1); shared.P = await Soon(12); shared.N <<= await Soon(1);
        bag.Map["k"] += await Soon(13);
        bag?.Items.Add(await Soon(14));
        string text = null;
        text ??= await Soon("t");
        if (await Soon(pair) is { A: var x, B: > 3 } && x == await Soon(6)) Console.Write("matched ");
        switch (await Soon(2)) { case 1: break; case var n when await Soon(n == 2): Console.Write("two "); break; }
        for (int i = await Soon(0); i < await Soon(1); i += await Soon(1)) using (await Soon<IDisposable>(null)) { }
        Console.WriteLine($"{bag.Cells[1]} {pair} {string.Join(",", all)} {a} {local.N} {shared.N} {bag.Map["k"]} {all[^await Soon(1)]} {(a, 1) == (await Soon(10), 1)} {new { V = await Soon(0) }} {checked(await await Soon(Task.FromResult(1)) + a)}");
    }
}

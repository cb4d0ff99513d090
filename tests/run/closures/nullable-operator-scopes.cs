// A lambda inside a construct that needs a temporary is numbered after the method's later ones.
// not by route lowered: it prints generated names, which C# source cannot spell.
class Scopes
{
    public int Value = 1;

    static int Show(Func<int> f)
    {
        Console.WriteLine(f.Method.Name);
        return 0;
    }

    static Scopes Make(int _) => new Scopes();

    static void Lifted(int? u) => Console.WriteLine(u > Show(() => 1) | Show(() => 2) > 0);
    static void NeverNull(int x) => Console.WriteLine((int?)x > Show(() => 1) | Show(() => 2) > 0);
    static void Compared(int x) => Console.WriteLine(Make(Show(() => 1))?.Value > x | Show(() => 2) > 0);
    static void Coalesced(Scopes s) => Console.WriteLine((s?.Value ?? Show(() => 1)) + Show(() => 2));

    static void Spilled(int? u, object o) =>
        Console.WriteLine(u > Show(() => 1) + o switch { int i => i, _ => 0 } | Show(() => 2) > 0);

    static void Wrapped(int x) => Console.WriteLine(((int?)Show(() => 1) ?? Math.Abs(x)) + Show(() => 2));

    static void Skippable(int x, object o) =>
        Console.WriteLine((x > 0 && o switch { int i => i, _ => 0 } > Show(() => 1)) | Show(() => 2) > 0);

    static void Chosen(int x, object o) =>
        Console.WriteLine((x > 0 ? Show(() => 1) + o switch { int i => i, _ => 0 } : 0) + Show(() => 2));

    static void Main()
    {
        Lifted(1);
        NeverNull(1);
        Compared(1);
        Coalesced(null);
        Spilled(1, 2);
        Wrapped(1);
        Skippable(1, 2);
        Chosen(1, 2);
    }
}

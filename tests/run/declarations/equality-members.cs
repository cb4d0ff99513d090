struct Plain { public int A; public string B; public double C; } struct Outer { public Plain P; public int? N; }
sealed class Key(int id) : IEquatable<Key> { readonly int id = id; public bool Equals(Key o) => o is not null && id == o.id; public override bool Equals(object o) => Equals(o as Key); public override int GetHashCode() => id; public static bool operator ==(Key a, Key b) => a?.Equals(b) ?? b is null; public static bool operator !=(Key a, Key b) => !(a == b); }
class Program
{
    static bool Same<T>(T a, T b) where T : class => a == b;
    static void Main()
    {
        var a = new Outer { P = { A = 1, B = "x" } }; var b = a; b.P.B = new string('x', 1);
        Console.WriteLine($"{a.Equals(b)} {a.GetHashCode() == b.GetHashCode()} {new Key(1) == new Key(1)} {Same(new Key(1), new Key(1))} {(object)new Key(1) == new Key(1)} {new Key(1) != null} {Equals(new Key(2), new Key(2))} {(1, new Key(1)) == (1L, new Key(1))} {new[] { new Key(3) }.Contains(new Key(3))}");
    }
}

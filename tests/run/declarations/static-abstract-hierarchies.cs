interface IParse<T> where T : IParse<T> { static abstract T Parse(string s); static abstract event Action Parsed; static abstract int Count { get; set; } static abstract implicit operator int(T t); static virtual T Twice(string s) => T.Parse(s + s); static abstract bool operator ==(T a, T b); static abstract bool operator !=(T a, T b); }
class Base { public static int Count { get; set; } public static event Action Parsed; protected static void Raise() => Parsed?.Invoke(); }
class Num : Base, IParse<Num>
{
    int v; public static Num Parse(string s) { Count++; Raise(); return new Num { v = int.Parse(s) }; }
    public static implicit operator int(Num n) => n.v;
    public static bool operator ==(Num a, Num b) => a.v == b.v; public static bool operator !=(Num a, Num b) => a.v != b.v;
}
class Program
{
    static string Use<T>() where T : IParse<T> { T.Parsed += () => Console.Write("!"); T.Count += 10; int n = T.Twice("4"); return $"{n} {T.Count} {T.Parse("1") == T.Parse("1")}"; }
    static void Main() => Console.WriteLine(Use<Num>());
}

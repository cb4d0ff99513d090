interface IShape { static abstract int Sides(); }
struct Square : IShape { public static int Sides() => 4; }
static class Extensions { public static int Twice(this string s) => s.Length * 2; }
class Cache<T>
{
    static T Make() => default;
    static U Pick<U>(U u) => u;
    public static Func<T> Own() => Make;
    public static Func<U, U> Generic<U>() => Pick;
    public static Func<int, int> Closed<U>() => Pick;
}
class Program
{
    static readonly Func<int> Initial = One;
    Func<int> instance = One;
    static int One() => 1;
    static Func<int> Sides<T>() where T : IShape => T.Sides;
    static void Same(Func<object> make) => Console.Write(ReferenceEquals(make(), make()) + " ");
    static void Main()
    {
        static int Static() => 2;
        int NotStatic() => 3;
        Same(() => (Func<int>)One); Same(() => new Func<int>(One)); Same(() => (Func<int>)Static); Same(() => (Func<int>)NotStatic);
        Same(() => (Func<int>)"ab".Twice); Same(Cache<int>.Own); Same(Cache<int>.Generic<string>); Same(Cache<int>.Closed<string>);
        Same(Sides<Square>); Same(() => new Program().instance);
        Console.WriteLine(ReferenceEquals(Initial, (Func<int>)One) + " " + Sides<Square>()());
    }
}

interface IGreeter
{
    string Name { get; }
    string Greet() => Prefix + Name + Suffix();
    private string Suffix() => "!";
    static string Prefix = "Hello, ";
    const int Version = 2;
    sealed string Shout() => Greet().ToUpper();
}
interface IPolite : IGreeter { string IGreeter.Greet() => "Good day, " + Name; }
class Casual : IGreeter { public string Name => "Al"; }
struct Formal : IPolite { public string Name => "Bo"; }
interface IMonoid<T> where T : IMonoid<T>
{
    static abstract T Zero { get; }
    static abstract T operator +(T a, T b);
    static virtual string Label() => "monoid";
}
record struct Sum(int Value) : IMonoid<Sum>
{
    public static Sum Zero => new(0);
    public static Sum operator +(Sum a, Sum b) => new(a.Value + b.Value);
}
class Text(string value) : IMonoid<Text>
{
    static Text IMonoid<Text>.Zero => new("");
    static Text IMonoid<Text>.operator +(Text a, Text b) => new(a.ToString() + b);
    public static string Label() => "text";
    public override string ToString() => value;
}
class Program
{
    static string Fold<T>(params T[] items) where T : IMonoid<T>
    {
        T total = T.Zero;
        foreach (T item in items) total += item;
        Func<string> label = T.Label;
        return label() + " " + total;
    }
    static void Main()
    {
        Console.WriteLine(((IGreeter)new Casual()).Shout());
        Console.WriteLine(((IGreeter)new Formal()).Greet() + IGreeter.Version);
        Console.WriteLine(Fold(new Sum(1), new Sum(2)));
        Console.WriteLine(Fold(new Text("a"), new Text("b")));
    }
}

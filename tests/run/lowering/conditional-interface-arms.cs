interface IName { string Name { get; } }
class A : IName { public string Name => "a"; }
struct B : IName { public string Name => "b"; }
class Program
{
    static IName Pick(int n, A a, B? b) => n switch { 0 => a, 1 => b, 2 => a ?? (IName)b, _ => throw new ArgumentException("n") };
    static string Of<T>(T value) where T : IName => value?.Name ?? "none";
    static T Cast<T>(object o) => o is T t ? t : default;
    static bool Same<T, U>(T t) where T : class => t is U and not null;
    static decimal Price(decimal? d) => d switch { null => 0m, < 1m => -d.Value, 1m or 2m => d.Value * 2, _ => d ?? throw null };
    static void Main()
    {
        Console.WriteLine(Of(Pick(0, new A(), null)) + Of(Pick(1, null, null)) + Of(Pick(2, null, new B())) + Of(new B()) + Of<A>(null));
        Console.WriteLine($"{Cast<int>(3)} {Cast<int?>(3)} {Cast<string>(3)} {Cast<IName>(new B()).Name} {Same<string, IComparable>("")} {Same<object, int>(4)}");
        Console.WriteLine($"{Price(null)} {Price(0.5m)} {Price(2.00m)} {Price(7)}");
        B? b = new B();
        Console.WriteLine((b is IName { Name: "b" }) + " " + (b is { } and var c && c.Name == "b") + " " + ((object)5 is (> 3 and < 9) or "x") + " " + (5L is not (1 or 2)) + " " + ((nint)3 is 3));
    }
}

namespace System.Runtime.CompilerServices { internal static class IsExternalInit { } }
namespace System { public delegate TResult Func<T, TResult>(T arg); static class Extra { public static int Plus(this int a, int b) => a + b; } class Tuple<A, B> { public override string ToString() => "mine"; } }
namespace System.Linq { static class Mine { public static int Twice(this IEnumerable<int> xs) => xs.Sum() * 2; } }
class List<T> { public override string ToString() => "my list"; }
class Task { public int Id { get; init; } }
class Program
{
    static void Main()
    {
        Func<int, int> f = x => x.Plus(1);
        Console.WriteLine(f(1) + " " + new Tuple<int, int>() + new List<int>() + new Task { Id = 2 }.Id + new[] { 1 }.Select(x => x + 1).Twice());
    }
}

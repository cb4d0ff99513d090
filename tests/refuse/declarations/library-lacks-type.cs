using System.Numerics;

class Program
{
    static T Sum<T>(params T[] xs) where T : INumber<T> { T t = T.Zero; foreach (T x in xs) t += x; return t / (T.One + T.One); }
    static T Parse<T>(string s) where T : IParsable<T> => T.Parse(s, null);
    static void Main() => Console.WriteLine(Sum(1, 2, 4) + " " + Sum(1.0, 2) + " " + Parse<int>("12"));
}

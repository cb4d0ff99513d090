class Outer<T>
{
    public class Inner<T> { public T V; public Outer<T> O = new(); public string Name<T>(T x) { string L<T>(T y) => typeof(T).Name; return typeof(T).Name + L(1.0); } }
    public enum E { A = 1 } public delegate T D(); public interface I { T Get(); } public struct S : I { public T Get() => default; }
    public const E Default = E.A;
    public static string Opt(E e = Default, S s = default, T t = default, D d = null) => e + " " + t;
    public static bool Is(object o) => o is E or S or Inner<T>;
}
class Program
{
    static void Main()
    {
        var i = new Outer<int>.Inner<string>();
        Console.WriteLine(i.O.GetType() + i.Name('c') + Outer<long>.Opt() + Outer<int>.Is(Outer<int>.E.A) + Outer<int>.Is(Outer<byte>.E.A) + typeof(Outer<int>.D) + typeof(Outer<>.S).Name);
        switch (Outer<int>.Default) { case Outer<int>.E.A: Console.WriteLine("a"); break; }
    }
}

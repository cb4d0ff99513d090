class Outer<T>
{
    public static int Count;
    public class Inner<U>
    {
        public T First; public U Second;
        public enum Kind : byte { One = 1, Two }
        public V Map<V>(Func<T, U, V> f) => f(First, Second);
        public Outer<U>.Inner<T> Swap() => new Outer<U>.Inner<T> { First = Second, Second = First };
    }
    public delegate T Maker(Inner<int> from);
    public struct Pair { public T A, B; }
}
class Derived : Outer<string> { public static Inner<long> Make() => new() { First = "x", Second = 2 }; }
class Program
{
    static void Main()
    {
        var i = Derived.Make();
        Console.WriteLine(i.Swap().Map((a, b) => b + a));
        Console.WriteLine(i.GetType());
        Console.WriteLine(typeof(Outer<>.Inner<>));
        Console.WriteLine(Outer<int>.Inner<int>.Kind.Two + " " + (int)Outer<int>.Inner<int>.Kind.Two);
        Outer<int>.Count++; Outer<string>.Count += 2;
        Console.WriteLine(Outer<int>.Count + " " + Derived.Count);
        Outer<char>.Maker m = x => x.First;
        Console.WriteLine(m(new Outer<char>.Inner<int> { First = 'q' }));
        Outer<double>.Pair p; p.A = 1; p.B = 2.5;
        Console.WriteLine(p.A + p.B);
    }
}

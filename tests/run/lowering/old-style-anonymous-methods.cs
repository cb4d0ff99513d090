delegate void Notify();
delegate int Op(int a, params int[] rest);
delegate void Setter(out int x);
delegate T Maker<T>();
class Outer<T> where T : new()
{
    public class Nested<U> where U : T, new()
    {
        public static Maker<KeyValuePair<T, V>> Make<V>(V v) where V : struct, IComparable<V>
        {
            T t = new U();
            return delegate { Maker<V> inner = delegate { return v.CompareTo(default(V)) > 0 ? v : default(V); }; return new KeyValuePair<T, V>(t, inner()); };
        }
    }
}
class Program
{
    static event Notify Changed = delegate { Console.Write("init "); };
    static Notify chain;
    static void Main()
    {
        for (int i = 0; i < 2; i++) { int j = i; chain += delegate { Console.Write(i + ":" + j++ + " "); }; }
        chain(); chain(); Changed();
        Op op = delegate (int a, int[] rest) { return a + rest.Length; };
        Setter set = delegate (out int x) { x = op(1, 2, 3); };
        int y; set(out y);
        Notify copy = new Notify(new Notify(delegate { y++; }));
        copy();
        Console.WriteLine(y + " " + Outer<object>.Nested<Exception>.Make(3)().Value + (copy.Target is Notify));
    }
}

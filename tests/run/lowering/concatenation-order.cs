class Noisy(string name) { public override string ToString() { Console.Write($"<{name}>"); return name == "null" ? null : name; } }
class Program
{
    static Noisy Make(string name) { Console.Write($"({name})"); return new Noisy(name); }
    static string Join<T>(T a, T b) => "" + a + b;
    static void Main()
    {
        Console.WriteLine(Make("a") + "-" + Make("b") + (Make("c") + "+" + Make("null")) + 1 + 2.5 + 'c' + true);
        string s = null;
        char c = 'x';
        object o = null;
        s += o; Console.WriteLine(s == "");
        s = null; s += c; s += c + s; s = c + s + c + c;
        Console.WriteLine(s + (c = 'y') + c);
        Console.WriteLine(("" + Make("null")).Length + Join<string>(null, "b") + Join(1, 2) + Join<int?>(null, 3) + (null + (string)null).Length + 1.50m);
        s = "a"; Console.WriteLine(s + (s = "b") + s);
        o = 5; o += "x"; Console.WriteLine(o);
    }
}

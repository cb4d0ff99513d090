struct Vec { public int X; public int P { get => X; set => X = value; } public int this[int i] { get => X; set => X = value + i; } public static Vec operator ++(Vec v) => new() { X = v.X + 1 }; }
class Node { public int V; public Vec S; }
class Program
{
    static void Main()
    {
        Node node = new(), first = node;
        int[] array = { 1 }, original = array;
        Vec vec = default;
        int x = 1;
        decimal money = 1.10m;
        byte? small = 255;
        Func<int> swap = () => { node = new Node { V = 100 }; array = new[] { 50 }; x = 10; vec.X = 20; return 2; };
        node.V += swap(); Console.Write($"{first.V} {node.V} ");
        array = original; array[0] += swap(); Console.Write($"{original[0]} {array[0]} ");
        x = 1; x += swap(); vec.X = 1; vec.P += swap(); Console.Write($"{x} {vec.X} ");
        vec[1]++; vec++; node.S.P--; money *= x++; small++;
        Action all = () => Console.WriteLine($"{vec.X} {node.S.X} {money++} {small} {x - swap() + x}");
        all();
        Func<int, int> f = n => n + 1;
        Console.WriteLine(f((f = n => n * 10)(2)) + " " + (x = 1, swap(), x));
    }
}

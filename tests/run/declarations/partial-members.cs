partial class Box<T> : IComparable<Box<T>>
{
    static int made = Log("first", 1);
    partial void Unwritten(int x);
    partial void Written(int x = 7);
    public partial string Describe(string prefix = ">");
    public partial int Size { get; set; }
    public partial Box(int size);
    public partial event Action Moved;
    public void Run() { Unwritten(Log("never", 0)); Written(); }
}
partial class Box<T> where T : class
{
    static int other = Log("second", made + 1);
    static int Log(string text, int value) { Console.WriteLine(text); return value; }
    partial void Written(int y) => Console.WriteLine("written " + y + other);
    public partial string Describe(string p) => p + Size;
    public partial int Size { get => field; set => field = value * 2; }
    public partial Box(int size) { Size = size; }
    public partial event Action Moved { add => value(); remove { } }
    public int CompareTo(Box<T> o) => Size - o.Size;
    static Box() { }
}
class Program
{
    static void Main()
    {
        var b = new Box<string>(4);
        b.Run();
        b.Moved += () => Console.WriteLine("moved");
        Console.WriteLine(b.Describe() + " " + b.CompareTo(new Box<string>(1)));
    }
}

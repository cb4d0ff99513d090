namespace Library
{
    struct Vector { public int X; }
    class Bag { public Dictionary<string, object> Data = new(); }
    static class More
    {
        extension(Bag bag)
        {
            public int Size { get => (int)bag.Data["size"]; set => bag.Data["size"] = value; }
            public Func<int> Getter => () => bag.Size;
            public static Bag Create(int size) => new Bag { Size = size };
            public static T Create<T>(T seed, int unused) => seed;
            public void operator +=(int n) => bag.Size += n;
        }
        extension(ref Vector v) { public int Twice { get => v.X * 2; set => v.X = value / 2; } }
        extension(Vector) { public static Vector operator -(Vector a) => new() { X = -a.X }; public static Vector Unit => new() { X = 1 }; }
        extension<T>(List<T> list) where T : struct { public T Head => list[0]; public static List<T> Of(T x) => [x]; }
        extension(object o) { public string Label => "object"; }
        extension(string s) { public string Label => "string"; }
    }
    class Program
    {
        static void Main()
        {
            var bag = Bag.Create(2); bag.Size++; bag += 4;
            Vector v = -Vector.Unit; v.Twice += 10;
            Func<int, Bag> make = Bag.Create;
            Console.WriteLine($"{bag.Getter()} {v.X} {List<int>.Of(3).Head} {"".Label} {v.Label} {make(1) is { Size: 1 }} {Bag.Create("s", 0)} {bag?.Size}");
        }
    }
}

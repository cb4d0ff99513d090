using System.Text;
record Animal(string Name)
{
    protected Animal(Animal other) { Name = other.Name + "'"; }
    public virtual bool Equals(Animal other) => other?.Name.Length == Name.Length;
    public override int GetHashCode() => Name.Length;
    public int Legs { get; init; } = 4;
    public int Hidden { private get; set; }
    internal int Internal = 1;
    public event Action Noise;
    public static int Shared = 2;
}
record Dog(string Name, int[] Tricks) : Animal(Name) { public Dog Friend { get; set; } public double? Weight => 2.5; }
record Quiet(string Name) : Animal(Name) { protected override bool PrintMembers(StringBuilder b) => false; }
record Loud(string Name, char Mark) : Quiet(Name);
abstract record Shape { public abstract int Sides { get; init; } }
record Square(int Sides) : Shape;
record Box<T>(T Item) where T : struct { public ref readonly T Ref => ref stored; T stored; }
class Program
{
    static void Main()
    {
        var dog = new Dog("rex", null);
        Console.WriteLine(dog with { Legs = 3 });
        Console.WriteLine($"{dog == new Dog("max", null)} {dog.Equals(new Animal("abc"))} {new Animal("abc").Equals((object)dog)} {dog.GetHashCode()} {new Loud("l", '!')} {new Quiet("q")}");
        Console.WriteLine($"{new Square(4)} {new Box<int>(3)} {new Square(4) with { } == (Shape)new Square(4)}");
    }
}
